import type { Host } from "../../hosts/hosts.ts";
import { embeddedTexts } from "../texts.ts";
import { helpersAmong } from "./helpers.ts";
import { fileStem, parseSkill, SKILL_SUFFIX } from "./parse.ts";
import type { Skill } from "./skill.ts";

const parsed = new Map<string, Skill>();
const helpers: Partial<Record<Host, Map<string, string>>> = {};

export function shippedSkills(host: Host): Skill[] {
  return pathsOf(host).map((path) => parse(host, path));
}

/** Parses only the one file, so that the first skill run by name is not kept waiting. */
export function shippedSkill(host: Host, name: string): Skill | undefined {
  const path = pathsOf(host).find((candidate) => fileStem(candidate) === name.toLowerCase());
  return path === undefined ? undefined : parse(host, path);
}

export function shippedHelper(host: Host, name: string): string | undefined {
  return (helpers[host] ??= helpersAmong(embeddedTexts(), host)).get(name);
}

function pathsOf(host: Host): string[] {
  return [...embeddedTexts().keys()].filter((path) =>
    path.startsWith(`skills/${host}/`) && SKILL_SUFFIX.test(path)
  );
}

function parse(host: Host, path: string): Skill {
  const source = { host, path, text: embeddedTexts().get(path) ?? "", origin: "shipped" as const };
  const skill = parsed.get(path) ?? parseSkill(source, (name) => shippedHelper(host, name));
  parsed.set(path, skill);
  return skill;
}
