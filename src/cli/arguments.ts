import { parseArgs } from "node:util";
import { closeNames } from "../base/names.ts";
import { thisEnvironment } from "../config/environment.ts";
import { loadSettings, type Settings, UsageError } from "../config/settings.ts";

const FLAGS = {
  "bench": { type: "boolean" },
  "client": { type: "string", multiple: true },
  "dry-run": { type: "boolean" },
  "headless": { type: "boolean" },
  "help": { type: "boolean", short: "h" },
  "json": { type: "boolean" },
  "picture": { type: "string" },
  "read-only": { type: "boolean" },
  "report": { type: "string" },
  "skip": { type: "string", multiple: true },
  "tools": { type: "string" },
  "version": { type: "boolean" },
} as const;

export type Flags = {
  [Name in keyof typeof FLAGS]?: typeof FLAGS[Name] extends { multiple: true } ? string[]
    : typeof FLAGS[Name] extends { type: "string" } ? string
    : boolean;
};

export interface Invocation {
  command: string;
  /** What follows the command. */
  operands: string[];
  flags: Flags;
  /** Throws a UsageError for a bad setting, which doctor reports where the others stop. */
  settings(): Settings;
}

export function parseInvocation(args: string[]): Invocation {
  // Strict mode crashes under the fallback runtime, so the flags are checked here.
  const { values, positionals } = args.length === 0
    ? { values: {}, positionals: [] }
    : parseArgs({ args, options: FLAGS, strict: false, allowPositionals: true });
  const known: Record<string, { type: string } | undefined> = FLAGS;
  for (const [name, value] of Object.entries(values)) {
    const type = known[name]?.type;
    if (!type) {
      const [close] = closeNames(name, Object.keys(FLAGS));
      const advice = close ? `Did you mean --${close}?` : "--help lists the options.";
      throw new UsageError(`Unknown option --${name}. ${advice}`);
    }
    // An option that lacks its value would swallow the next one, which may be --dry-run.
    const fits = (each: unknown) =>
      type === "string" ? typeof each === "string" && !each.startsWith("-") : each === true;
    if (![value].flat().every(fits)) {
      throw new UsageError(`--${name} ${type === "string" ? "needs a value" : "takes no value"}.`);
    }
  }
  const flags = values as Flags;
  const [command = "serve", ...operands] = flags.help ? ["help", ...positionals] : positionals;
  return { command, operands, flags, settings: () => loadSettings(flags, thisEnvironment()) };
}
