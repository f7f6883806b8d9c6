import { ROOT } from "./project.ts";

export interface Finished {
  success: boolean;
  stdout: string;
  /** Both streams. */
  output: string;
}

/** Runs a program to its end in the project's folder, and keeps what it printed. */
export async function attempt(
  program: string,
  args: string[],
  options: Deno.CommandOptions = {},
): Promise<Finished> {
  try {
    const result = await new Deno.Command(program, { args, cwd: ROOT, stdin: "null", ...options }).output();
    const [stdout, stderr] = [
      new TextDecoder().decode(result.stdout),
      new TextDecoder().decode(result.stderr),
    ];
    return { success: result.success, stdout, output: stdout + stderr };
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    return { success: false, stdout: "", output: `There is no program "${program}"` };
  }
}

/** Runs a program and returns its stdout. Its output is shown only if it fails. */
export async function run(
  program: string,
  args: string[],
  options: Deno.CommandOptions = {},
): Promise<string> {
  const { success, stdout, output } = await attempt(program, args, options);
  if (!success) throw new Error(`Cannot run "${program} ${args.join(" ")}":\n${output}`);
  return stdout;
}

/** Calls the default export of every module in a folder of scripts. */
export async function runModules(names: string[], folder: URL): Promise<void> {
  for (const name of names) await (await import(new URL(name, folder).href)).default();
}
