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

/** Every command takes these, and --help and --version, which stand in for it. */
const SETTING_FLAGS = ["tools", "read-only"];

const FILE_ADVICE = "To work on a file, give it before the options: cadbridge-headless --mcp FILE [options]";

interface Syntax {
  flags: readonly (keyof Flags)[];
  /** Set if the command takes no operands: what to do with one instead. */
  adviceFor?(stray: string, command: string): string;
}

const clientAdvice = (stray: string, command: string) =>
  `To name a client: cadbridge ${command} --client ${stray}`;

const SYNTAX = new Map<string, Syntax>([
  ["serve", { flags: [], adviceFor: () => FILE_ADVICE }],
  ["call", { flags: ["picture"] }],
  ["tools", { flags: ["json"] }],
  ["skills", { flags: ["json"] }],
  ["doctor", { flags: ["json"], adviceFor: () => "doctor checks everything, and takes no words." }],
  ["install", { flags: ["client", "dry-run", "headless"], adviceFor: clientAdvice }],
  ["uninstall", { flags: ["client", "dry-run"], adviceFor: clientAdvice }],
  ["selftest", { flags: ["bench", "json", "report", "skip"] }],
]);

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
  if (!flags.version) refuseStrays(command, operands, flags);
  return { command, operands, flags, settings: () => loadSettings(flags, thisEnvironment()) };
}

/** Ignoring a word would make "call --dry-run" a real write, and "uninstall cursor" the removal of everything. */
function refuseStrays(command: string, [operand]: string[], flags: Flags): void {
  const syntax = SYNTAX.get(command);
  if (!syntax) return;
  const taken = [...SETTING_FLAGS, ...syntax.flags];
  const flag = Object.keys(flags).find((name) => !taken.includes(name));
  if (flag) {
    throw new UsageError(`${command} has no option --${flag}. "cadbridge ${command} --help" lists its own.`);
  }
  if (operand !== undefined && syntax.adviceFor) {
    throw new UsageError(`Unexpected "${operand}". ${syntax.adviceFor(operand, command)}`);
  }
}
