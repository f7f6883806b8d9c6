import { CallError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { servedHosts } from "../config/toolsets.ts";
import type { Host } from "../hosts/hosts.ts";
import { findGuide, guideTopics } from "../knowledge/guides.ts";
import { functionPage, modulePage, modulesPage } from "../knowledge/rhinoscript/pages.ts";
import { openLibrary } from "../knowledge/rhinoscript/reference.ts";
import { loadCatalogue } from "../knowledge/skills/catalogue.ts";
import { markdownView } from "../knowledge/skills/views.ts";

const MARKDOWN = "text/markdown";
/** The rhinoscript pages are Markdown too, but clients may filter by this label. */
const PLAIN = "text/plain";

/** A resource, or with a trailing `{variable}` in its URI a family of them. */
interface Source {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  read(variable: string): string | undefined;
  members?(): { name: string; description: string }[];
}

export function listResources(settings: Settings): JsonObject {
  const resources = sources(settings).flatMap(({ uri, name, description, mimeType, members }) => {
    if (!uri.includes("{")) return [{ uri, name, description, mimeType }];
    return (members?.() ?? []).map((member) => ({
      uri: prefixOf(uri) + encodeURIComponent(member.name),
      ...member,
      mimeType,
    }));
  });
  return { resources };
}

export function listResourceTemplates(settings: Settings): JsonObject {
  const resourceTemplates = sources(settings).filter(({ uri }) => uri.includes("{")).map((source) => {
    const { uri: uriTemplate, name, description, mimeType } = source;
    return { uriTemplate, name, description, mimeType };
  });
  return { resourceTemplates };
}

/** Undefined for a URI that names nothing. */
export function readResource(settings: Settings, uri: string): JsonObject | undefined {
  const source = sources(settings).find((candidate) =>
    candidate.uri.includes("{")
      ? uri.toLowerCase().startsWith(prefixOf(candidate.uri))
      : uri.toLowerCase() === candidate.uri
  );
  if (!source) return undefined;
  const text = readText(source, uri.slice(prefixOf(source.uri).length));
  return text === undefined ? undefined : { contents: [{ uri, mimeType: source.mimeType, text }] };
}

function readText({ read }: Source, variable: string): string | undefined {
  try {
    return read(decodeURIComponent(variable));
  } catch (error) {
    if (error instanceof URIError) return undefined;
    // A rhinoscript page explains a miss in its text.
    if (error instanceof CallError) return error.message;
    throw error;
  }
}

function prefixOf(uri: string): string {
  return uri.replace(/\{\w+\}$/, "");
}

const FURTHER_SOURCES: Record<Host, (settings: Settings) => Source[]> = {
  rhino: rhinoSources,
  civil3d: () => [],
};

function sources(settings: Settings): Source[] {
  return servedHosts(settings).flatMap((host) => [
    ...hostSources(settings, host),
    ...FURTHER_SOURCES[host](settings),
  ]);
}

function hostSources(settings: Settings, host: Host): Source[] {
  const skills = () => loadCatalogue(settings, host).skills;
  return [{
    uri: `cadbridge://guides/${host}/{topic}`,
    name: `${host}_guide`,
    description: "A working guide",
    mimeType: MARKDOWN,
    read: (topic) => findGuide(host, topic),
    members: () =>
      guideTopics(host).map((name) => ({ name, description: `Guide for the ${host} tools: ${name}` })),
  }, {
    uri: `cadbridge://skills/${host}/{name}`,
    name: `${host}_skill`,
    description: "A skill's parameters, notes and C# template",
    mimeType: MARKDOWN,
    read(name) {
      const skill = skills().find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
      return skill && markdownView(skill);
    },
    members: () => skills().map(({ name, description }) => ({ name, description })),
  }];
}

function rhinoSources(settings: Settings): Source[] {
  return [{
    uri: "rhinoscript://modules",
    name: "rhinoscript_modules",
    description: "The modules of rhinoscriptsyntax",
    mimeType: PLAIN,
    read: () => modulesPage(openLibrary(settings)),
  }, {
    uri: "rhinoscript://module/{module_name}",
    name: "rhinoscript_module",
    description: "The signatures of one rhinoscriptsyntax module",
    mimeType: PLAIN,
    read: (name) => modulePage(openLibrary(settings), name),
  }, {
    uri: "rhinoscript://function/{function_name}",
    name: "rhinoscript_function",
    description: "The documentation of one rhinoscriptsyntax function",
    mimeType: PLAIN,
    read: (name) => functionPage(openLibrary(settings), name),
  }, {
    uri: "rhinomcp://guidance/{topic}",
    name: "modeling_guidance",
    description: `Rhino modelling guidance: ${guideTopics("rhino").join(", ")}`,
    mimeType: MARKDOWN,
    read: (topic) => findGuide("rhino", topic),
  }];
}
