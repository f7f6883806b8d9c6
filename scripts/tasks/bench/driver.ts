// A bare MCP client, so that what is timed is the server and not a client library.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { dirname } from "node:path";
import type { JsonObject } from "../../../src/base/json.ts";
import type { Endpoint } from "../../../src/bridge/wire.ts";
import type { Reply } from "../../../src/cli/selftest/scenario.ts";
import { type CommandLine, EXECUTABLE, privateEnvironment } from "../../../tests/support/programs.ts";
import { inProject } from "../../lib/project.ts";
import { run } from "../../lib/run.ts";

const YARDSTICK = inProject("artifacts/bench/yardstick.mjs");

/** Only strips the types: the yardstick loads its packages from node_modules, as such servers do. */
export async function buildYardstick(): Promise<void> {
  Deno.mkdirSync(dirname(YARDSTICK), { recursive: true });
  await run(Deno.execPath(), [
    "transpile",
    "--quiet",
    "--output",
    YARDSTICK,
    "scripts/tasks/bench/yardstick.ts",
  ]);
}

export function yardstickCommand({ port, token }: Endpoint): CommandLine {
  return ["node", YARDSTICK, String(port), token ?? ""];
}

export class Driver implements Disposable {
  readonly #process: ChildProcessWithoutNullStreams;
  #answer: (line: string) => void = () => {};
  #lastId = 0;
  /** The length of the last reply on stdout. */
  replyBytes = 0;

  constructor([program, ...args]: CommandLine, home: string, env: Record<string, string> = {}) {
    this.#process = spawn(program, args, { env: privateEnvironment(home, env) });
    this.#process.stderr.resume();
    let parts: string[] = [];
    this.#process.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      parts.push(chunk);
      if (!chunk.endsWith("\n")) return;
      this.#answer(parts.join(""));
      parts = [];
    });
  }

  async initialize(): Promise<this> {
    await this.request("initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    });
    this.#process.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
    return this;
  }

  async request(method: string, params: JsonObject = {}): Promise<Reply> {
    const line = await new Promise<string>((resolve) => {
      this.#answer = resolve;
      this.#process.stdin.write(
        JSON.stringify({ jsonrpc: "2.0", id: ++this.#lastId, method, params }) + "\n",
      );
    });
    this.replyBytes = line.length;
    const { result } = JSON.parse(line);
    if (!result || result.isError) throw new Error(`Cannot time ${method}: ${line.slice(0, 500)}`);
    return result;
  }

  call(name: string, args: JsonObject): Promise<Reply> {
    return this.request("tools/call", { name, arguments: args });
  }

  /** The processor time of all its threads so far. Only Linux tells it this finely. */
  cpuMicroseconds(): number {
    const threads = `/proc/${this.#process.pid}/task`;
    const nanoseconds = [...Deno.readDirSync(threads)]
      .map(({ name }) => parseInt(Deno.readTextFileSync(`${threads}/${name}/schedstat`)));
    return nanoseconds.reduce((sum, each) => sum + each) / 1000;
  }

  async residentMegabytes(): Promise<number> {
    return Number(await run("ps", ["-o", "rss=", "-p", String(this.#process.pid)])) / 1024;
  }

  [Symbol.dispose](): void {
    this.#process.kill("SIGKILL");
  }
}

export async function callFromShell(home: string, tool: string, args: JsonObject): Promise<void> {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(EXECUTABLE, {
    args: ["call", tool, "-"],
    env: privateEnvironment(home),
    ...streams,
  }).spawn();
  const [{ success, stdout }] = await Promise.all([
    child.output(),
    new Blob([JSON.stringify(args)]).stream().pipeTo(child.stdin),
  ]);
  if (!success) throw new Error(`Cannot time ${tool}: ${new TextDecoder().decode(stdout)}`);
}
