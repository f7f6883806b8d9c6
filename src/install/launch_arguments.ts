/** The values of `--tools` that follow from a machine's CAD programs, as opposed to a user's own choice. */
const MACHINE_TOOLS = { rhino: "rhino,grasshopper", civil3d: "civil3d" };

export type Cad = keyof typeof MACHINE_TOOLS;

export interface Wishes {
  /** The CAD programs to match. None, or both, leaves the toolsets to the server's settings. */
  found: readonly Cad[];
  tools?: string | undefined;
  readOnly?: boolean | undefined;
}

/** The server's arguments for a client entry. Those that the user put there stay. */
export function launchArguments(present: readonly string[], { found, tools, readOnly }: Wishes): string[] {
  const args = present.flatMap((argument) =>
    argument.startsWith("--tools=") ? ["--tools", argument.slice(8)] : argument
  );
  const at = args.indexOf("--tools");
  const current = at < 0 ? undefined : args[at + 1];
  const own = Object.values(MACHINE_TOOLS).includes(current ?? "") ? undefined : current;
  const [only] = found.length === 1 ? found : [];
  const wanted = tools ?? own ?? (only && MACHINE_TOOLS[only]);
  const result = wanted === current
    ? [...present]
    : args.toSpliced(at < 0 ? args.length : at, 2, ...wanted ? ["--tools", wanted] : []);
  return readOnly && !result.includes("--read-only") ? [...result, "--read-only"] : result;
}
