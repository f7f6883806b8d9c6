// These tests run on Windows Deno, and import no npm package. scripts/tasks/test/windows.ts sets the variables.
import { join } from "node:path";
import { readTree, textFile, writeTree } from "../../../src/base/files.ts";

const TIME_LIMIT_MS = 10 * 60_000;

/** An unpacked zip. */
export const PACKAGE: string = Deno.env.get("CADBRIDGE_TEST_PACKAGE") ?? "";

/** What goes before the arguments where cadbridge.exe is Deno itself. */
export const PREFIX: string[] = JSON.parse(Deno.env.get("CADBRIDGE_TEST_PREFIX") ?? "[]");

/** A UNC path that leads to a local folder. Without one, the tests of shares are skipped. */
export const SHARE: string | undefined = Deno.env.get("CADBRIDGE_TEST_SHARE");

export interface Ran {
  code: number;
  stdout: string;
  /** Both streams. */
  output: string;
}

export function headlessIn(folder: string): string {
  return join(folder, "headless/cadbridge-headless.exe");
}

/** One user's folders and variables, and the programs that they have started. */
export class Workstation implements AsyncDisposable {
  readonly root = Deno.makeTempDirSync({
    dir: Deno.env.get("CADBRIDGE_TEST_FOLDER") ?? Deno.env.get("TEMP") ?? "",
  });
  readonly user = join(this.root, "Zoë 李");
  readonly app = join(this.user, ".cadbridge/app");
  readonly env: Record<string, string> = {
    SystemRoot: Deno.env.get("SystemRoot") ?? "",
    USERPROFILE: this.user,
    // .NET asks Windows for the user's folder, and would not see the variable above.
    CADBRIDGE_HOME: join(this.user, ".cadbridge"),
    APPDATA: join(this.user, "AppData/Roaming"),
    LOCALAPPDATA: join(this.user, "AppData/Local"),
    ProgramFiles: join(this.root, "Program Files"),
    TEMP: this.root,
    TMP: this.root,
    CADBRIDGE_FALLBACK_PORTS: "0",
    DENO_NO_UPDATE_CHECK: "1",
    DENO_DISABLE_NODE_SHIM: "1",
    DENO_DIR: join(this.root, "deno"),
  };
  readonly #children: Deno.ChildProcess[] = [];

  constructor() {
    Deno.mkdirSync(this.user);
  }

  /** A name is relative to the user's folder. */
  at(name: string): string {
    return join(this.user, name);
  }

  write(files: Record<string, string>, folder: string = this.user): void {
    writeTree(folder, new Map(Object.entries(files).map(([name, text]) => [name, textFile(text)])));
  }

  /** A new folder on the share. */
  onShare(): string {
    const folder = join(SHARE ?? "", `Büro ${crypto.randomUUID().slice(0, 8)}`);
    Deno.mkdirSync(folder);
    return folder;
  }

  start(program: string, args: string[]): Deno.ChildProcess {
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const options = {
      cwd: this.root,
      clearEnv: true,
      env: this.env,
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    };
    const child = new Deno.Command(program, { args, ...options, ...streams }).spawn();
    this.#children.push(child);
    return child;
  }

  /** Output that is not UTF-8 fails the test. */
  async run(program: string, args: string[]): Promise<Ran> {
    const child = this.start(program, args);
    await child.stdin.close();
    const { code, stdout, stderr } = await child.output();
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    return { code, stdout: decoder.decode(stdout), output: decoder.decode(stdout) + decoder.decode(stderr) };
  }

  cadbridge(args: string[], folder: string = PACKAGE): Promise<Ran> {
    return this.run(join(folder, "cadbridge.exe"), [...PREFIX, ...args]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#children.map(kill));
    Deno.removeSync(this.root, { recursive: true });
  }
}

/** Ends a program as Task Manager would, without the chance to write anything. */
export async function kill(child: Deno.ChildProcess): Promise<void> {
  try {
    child.kill("SIGKILL");
  } catch {
    // It has already ended.
  }
  await child.status;
}

export function filesUnder(folder: string): string[] {
  return [...readTree(folder).keys()];
}
