import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { servedHosts } from "../config/toolsets.ts";
import type { Host } from "../hosts/hosts.ts";
import { embeddedTexts } from "../knowledge/texts.ts";

interface Prompt {
  host: Host;
  /** Its text is guides/prompts/<name>.md. */
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
}

const PROMPTS: Prompt[] = [
  {
    host: "rhino",
    name: "asset_general_strategy",
    description: "How to choose among the Rhino tools",
    arguments: [],
  },
  {
    host: "rhino",
    name: "rhinoscript_workflow",
    description: "Look signatures up before writing Python",
    arguments: [],
  },
  {
    host: "rhino",
    name: "rhino_model_check",
    description: "Check a model for faults and take off its quantities",
    arguments: [{ name: "layer", description: "Only this layer and its sublayers", required: false }],
  },
  {
    host: "civil3d",
    name: "civil3d_drawing_review",
    description: "Review the open drawing without changing it",
    arguments: [],
  },
  {
    host: "civil3d",
    name: "civil3d_earthworks",
    description: "Report cut and fill between two surfaces",
    arguments: [
      { name: "existing_surface", description: "Name of the ground surface", required: true },
      { name: "design_surface", description: "Name of the design surface", required: true },
    ],
  },
  {
    host: "civil3d",
    name: "civil3d_road_layout",
    description: "Lay out an alignment with its profiles and sections",
    arguments: [
      { name: "road", description: "Name for the new alignment", required: true },
      { name: "ground_surface", description: "Name of the ground surface", required: false },
    ],
  },
];

export function listPrompts(settings: Settings): JsonObject {
  return { prompts: servedPrompts(settings).map(({ host: _, ...prompt }) => prompt) };
}

/**
 * Undefined for an unknown name.
 * @throws {CallError} when a required argument is missing.
 */
export function getPrompt(settings: Settings, name: string, args?: unknown): JsonObject | undefined {
  const prompt = servedPrompts(settings).find((candidate) => candidate.name === name);
  if (!prompt) return undefined;
  const values = prompt.arguments.flatMap((argument) => {
    const value = isObject(args) ? args[argument.name] : undefined;
    if (typeof value === "string" && value !== "") return `${argument.name}: ${JSON.stringify(value)}\n`;
    if (argument.required) {
      throw new CallError("INVALID_INPUT", `The prompt ${name} needs "${argument.name}".`);
    }
    return [];
  });
  const text = [embeddedTexts().get(`guides/prompts/${name}.md`), values.join("")].join("\n").trim();
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}

function servedPrompts(settings: Settings): Prompt[] {
  const hosts = servedHosts(settings);
  return PROMPTS.filter(({ host }) => hosts.includes(host));
}
