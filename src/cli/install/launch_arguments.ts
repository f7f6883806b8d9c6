/** Spelled as one word, which tells them from a user's own `--tools LIST` when the machine changes. */
const MACHINE_TOOLS = { rhino: "--tools=rhino,grasshopper", civil3d: "--tools=civil3d" };

export type Cad = keyof typeof MACHINE_TOOLS;

export interface Wishes {
  /** The CAD programs to match. None, or both, leaves the toolsets to the server's settings. */
  found: readonly Cad[];
  tools?: string | undefined;
  readOnly?: boolean | undefined;
}

/** Whether an argument is one that `install` chose to match the machine. */
export function matchesMachine(argument: string): boolean {
  return Object.values(MACHINE_TOOLS).includes(argument);
}

/** The server's arguments for a client entry. Those that the user put there stay. */
export function launchArguments(present: readonly string[], { found, tools, readOnly }: Wishes): string[] {
  const index = present.findIndex((argument) => /^--tools(=|$)/.test(argument));
  const at = index < 0 ? present.length : index;
  const current = present.slice(at, at + (present[at] === "--tools" ? 2 : 1));
  const forMachine = found.length === 1 ? found.map((cad) => MACHINE_TOOLS[cad]) : [];
  const wanted = tools ? ["--tools", tools] : current.every(matchesMachine) ? forMachine : current;
  const result = present.toSpliced(at, current.length, ...wanted);
  return readOnly && !result.includes("--read-only") ? [...result, "--read-only"] : result;
}
