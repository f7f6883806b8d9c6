import { resolve } from "node:path";
import type { JsonObject } from "../base/json.ts";
import { parseLauncher } from "./launcher.ts";
import { checkText, UsageError, type ValueSchema } from "./values.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = new Map(Object.entries({
  debug: "debug",
  info: "info",
  warn: "warn",
  warning: "warn",
  error: "error",
  critical: "error",
}));

const VALIDATION = new Map(
  Object.entries({ off: "off", 0: "off", false: "off", no: "off", warn: "warn", strict: "strict" }),
);

export interface Machine {
  os: string;
  env: Environment;
}

export function thisMachine(): Machine {
  return { os: Deno.build.os, env: thisEnvironment() };
}

export function thisEnvironment(): Environment {
  const variables = Deno.env.toObject();
  if (Deno.build.os !== "windows") return variables;
  // Windows ignores the case of names, and spells some of them as in "ProgramFiles".
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value]));
}

export function homeIn(environment: Environment): string {
  const user = Deno.build.os === "windows" ? "USERPROFILE" : "HOME";
  const { CADBRIDGE_HOME: chosen, [user]: folder } = environment;
  if (chosen) return resolve(chosen);
  if (folder) return resolve(folder, ".cadbridge");
  throw new UsageError(`Cannot find your settings folder: set ${user} or CADBRIDGE_HOME`);
}

/** The settings that variables give. */
export function settingsIn(environment: Environment, schemas: Record<string, ValueSchema>): JsonObject {
  const word = (name: string) => environment[name]?.trim().toLowerCase() ?? "";
  for (const name of ["RHINO_MCP_HOST", "CIVIL3D_HOST"]) {
    if (["", "127.0.0.1", "localhost", "::1"].includes(word(name))) continue;
    throw new UsageError(
      `${name} is "${environment[name]}", but cadbridge can connect only to 127.0.0.1. Remove the setting.`,
    );
  }

  // Other programs read these too, so a word that we do not know is no mistake.
  const debug = /^(1|true|yes|on)$/.test(word("RHINO_MCP_DEBUG")) ? "debug" : undefined;
  const values: JsonObject = {
    logLevel: LOG_LEVELS.get(word("RHINO_MCP_LOG_LEVEL")) ?? debug ?? LOG_LEVELS.get(word("LOG_LEVEL")),
    validate: VALIDATION.get(word("RHINO_MCP_VALIDATE")),
    launcher: parseLauncher(environment.CADBRIDGE_LAUNCHER),
  };
  for (const [key, schema] of Object.entries(schemas)) {
    const name = schema["x-variable"];
    const text = name && environment[name]?.trim();
    if (text) values[key] = checkText(text, schema, name);
  }
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}
