import { type Host, HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";

/** Spelled as one word, which tells it from a user's own `--tools LIST` when the machine changes. */
function toolsFor(host: Host): string {
  return `--tools=${HOSTS[host].toolsets.join()}`;
}

export interface Wishes {
  /** The CAD programs to match. None, or both, leaves the toolsets to the server's settings. */
  found: readonly Host[];
  tools?: string | undefined;
  readOnly?: boolean | undefined;
}

/** Whether an argument is one that `install` chose to match the machine. */
export function matchesMachine(argument: string): boolean {
  return HOST_NAMES.map(toolsFor).includes(argument);
}

/** The server's arguments for a client entry. Those that the user put there stay. */
export function launchArguments(present: readonly string[], { found, tools, readOnly }: Wishes): string[] {
  const index = present.findIndex((argument) => /^--tools(=|$)/.test(argument));
  const at = index < 0 ? present.length : index;
  const current = present.slice(at, at + (present[at] === "--tools" ? 2 : 1));
  const forMachine = found.length === 1 ? found.map(toolsFor) : [];
  const wanted = tools ? ["--tools", tools] : current.every(matchesMachine) ? forMachine : current;
  const result = present.toSpliced(at, current.length, ...wanted);
  return readOnly && !result.includes("--read-only") ? [...result, "--read-only"] : result;
}

/** The arguments of `cadbridge-headless`, which would take the server's own "serve" for a file. */
export function headlessArguments(file: string | undefined, forServer: readonly string[]): string[] {
  return ["--mcp", ...file === undefined ? [] : [file], ...forServer.filter((word) => word !== "serve")];
}

export interface SplitArguments {
  /** Whether they are those of `cadbridge-headless --mcp`. */
  headless: boolean;
  /** The file that it opens first. */
  file?: string | undefined;
  forServer: readonly string[];
}

export function splitArguments(args: readonly string[]): SplitArguments {
  const [first, second = ""] = args;
  if (first !== "--mcp") return { headless: false, forServer: args };
  const file = second === "" || second.startsWith("-") ? undefined : second;
  const forServer = args.slice(file === undefined ? 1 : 2).filter((word) => word !== "");
  return { headless: true, file, forServer };
}
