// Starts the built programs in a private home, so that demos, tests and benchmarks never reach someone's open drawing.
import { Client } from "@modelcontextprotocol/sdk/client";
// @ts-types="@modelcontextprotocol/sdk/client/stdio"
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../../scripts/lib/project.ts";
import { BUNDLE } from "../../scripts/tasks/build/bundle.ts";
import { executableName } from "../../scripts/tasks/build/platform.ts";
import { CURRENT_FLAGS } from "../../scripts/tasks/build/server.ts";
import { type JsonObject, tryParse } from "../../src/base/json.ts";
import { type EndpointRecord, readRecords, recordPaths } from "../../src/bridge/records.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";

export const EXECUTABLE: string = inProject("dist", executableName("cadbridge"));
export const HEADLESS: string = inProject("dist/headless", executableName("cadbridge-headless"));

export type CommandLine = [program: string, ...args: string[]];

/** The compiled file, or with CADBRIDGE_TEST_RUNTIME=bundle the same bundle under this Deno with the same permissions. */
export function serverCommand(
  runtime: string | undefined = Deno.env.get("CADBRIDGE_TEST_RUNTIME"),
): CommandLine {
  return runtime === "bundle" ? [Deno.execPath(), "run", ...CURRENT_FLAGS, BUNDLE] : [EXECUTABLE];
}

/** The whole environment of a child: none of the user's own settings get through. */
export function privateEnvironment(home: string, extra: Record<string, string> = {}): Record<string, string> {
  const inherited = ["PATH", "SystemRoot", "TEMP", "TMP"].flatMap((name) => {
    const value = Deno.env.get(name);
    return value === undefined ? [] : [[name, value]];
  });
  const own = {
    HOME: home,
    USERPROFILE: home,
    CADBRIDGE_HOME: home,
    CADBRIDGE_FALLBACK_PORTS: "0",
    DENO_NO_UPDATE_CHECK: "1",
  };
  return { ...Object.fromEntries(inherited), ...own, ...extra };
}

export interface HeadlessHost {
  process: Deno.ChildProcess;
  record: EndpointRecord;
  /** Both streams so far. */
  output(): string;
  /** Ends the host, by default without the chance to write anything. */
  stop(signal?: Deno.Signal): Promise<Deno.CommandStatus>;
}

export function startHeadless(
  home: string,
  model: string,
  env: Record<string, string> = {},
): Promise<HeadlessHost> {
  return startHost(home, [HEADLESS, model], env);
}

/** Waits until the program has published its endpoint. */
export async function startHost(
  home: string,
  [program, ...args]: CommandLine,
  env: Record<string, string> = {},
): Promise<HeadlessHost> {
  const options = {
    clearEnv: true,
    env: privateEnvironment(home, env),
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  } as const;
  const process = new Deno.Command(program, { args, ...options }).spawn();
  let output = "";
  let exited = false;
  const collect = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) output += text;
  };
  const ended = Promise.all([process.status, collect(process.stdout), collect(process.stderr)]).finally(() =>
    exited = true
  );
  async function stop(signal: Deno.Signal = "SIGKILL"): Promise<Deno.CommandStatus> {
    try {
      process.kill(signal);
    } catch {
      // It has already ended.
    }
    return (await ended)[0];
  }

  while (!exited) {
    const record = readRecords(recordPaths(join(home, "endpoints"))).find(({ processId }) =>
      processId === process.pid
    );
    if (record) return { process, record, output: () => output, stop };
    await pause(10);
  }
  throw new Error(`Cannot start ${program}:\n${output}`);
}

export interface ServerOptions {
  args?: string[] | undefined;
  env?: Record<string, string> | undefined;
  command?: CommandLine;
}

export interface ConnectedServer {
  client: Client;
  processId: number;
  /** The server's stderr so far. */
  log(): string;
}

/** The MCP SDK's own client on a new server process. Close the client to end it. */
export async function startServer(home: string, options: ServerOptions = {}): Promise<ConnectedServer> {
  const [command, ...prefix] = options.command ?? serverCommand();
  const env = privateEnvironment(home, options.env);
  const transport = new StdioClientTransport({
    command,
    args: [...prefix, ...options.args ?? []],
    env,
    cwd: home,
    stderr: "pipe",
  });
  let log = "";
  transport.stderr?.on("data", (chunk) => log += chunk);
  const client = new Client({ name: "cadbridge-scripts", version: "1" });
  await client.connect(transport);
  return { client, processId: transport.pid ?? 0, log: () => log };
}

/** The parsed first text of a call that must succeed. */
export async function callJson(client: Client, name: string, args: JsonObject = {}): Promise<Reply> {
  const { isError, content } = await client.callTool({ name, arguments: args }, undefined, {
    timeout: 600_000,
  });
  const text = (content as { text?: string }[]).find((block) => block.text !== undefined)?.text ?? "";
  if (isError) throw new Error(text);
  const parsed = tryParse(text);
  return parsed === undefined ? text : parsed;
}

export function makeHome(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "cadbridge-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
