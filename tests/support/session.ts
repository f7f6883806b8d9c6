// End-to-end fixtures: a private home, a headless host, and an MCP client on the built executable.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../../scripts/lib/project.ts";
import type { JsonObject } from "../../src/base/json.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import {
  callJson,
  type ConnectedServer,
  type HeadlessHost,
  makeHome,
  privateEnvironment,
  serverCommand,
  type ServerOptions,
  startHeadless,
  startServer,
} from "./programs.ts";

export { makeHome, startHeadless };

type Environment = Record<string, string>;

export interface TestClient extends ConnectedServer, AsyncDisposable {
  /** The whole MCP result. */
  raw(name: string, args?: JsonObject, options?: { signal?: AbortSignal }): Promise<Reply>;
  /** The parsed first block of a call that must succeed. */
  call(name: string, args?: JsonObject): Promise<Reply>;
  /** The structured error of a call that must fail, with its `text`. */
  refused(name: string, args?: JsonObject): Promise<Reply>;
}

export interface SessionOptions extends Pick<ServerOptions, "args" | "env"> {
  /** Copied into the home and opened there. Without one the model is new and empty. */
  model?: string;
  /** What the file is called there. "site.xml" starts the LandXML host. */
  name?: string;
  /** What the file holds, in place of a model to copy. */
  content?: string | Uint8Array | undefined;
  /** False starts no host. */
  host?: boolean;
  hostEnv?: Environment;
}

export interface Session extends TestClient {
  home: string;
  model: string;
  host: HeadlessHost | undefined;
}

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** The folder of real models, or undefined where it is not beside the project. Use it as `ignore: !SAMPLES`. */
export const SAMPLES: string | undefined = existsSync(inProject("../shared/samples"))
  ? inProject("../shared/samples")
  : undefined;

/** A client for the hosts in `home`. Replies are checked strictly against their contracts unless `env` says otherwise. */
export async function connect(home: string, { env, ...options }: ServerOptions = {}): Promise<TestClient> {
  const server = await startServer(home, { ...options, env: { RHINO_MCP_VALIDATE: "strict", ...env } });
  const raw: TestClient["raw"] = (name, args = {}, options) =>
    server.client.callTool({ name, arguments: args }, undefined, options);
  return {
    ...server,
    raw,
    call: (name, args) => callJson(server.client, name, args),
    async refused(name, args) {
      const { isError, structuredContent, content: [{ text }] } = await raw(name, args);
      assert.ok(isError, `${name} should have failed, but gave ${text.slice(0, 300)}`);
      return { ...structuredContent.error, text };
    },
    [Symbol.asyncDispose]: () => server.client.close(),
  };
}

/** Use as `await using cad = await startSession()`. */
export async function startSession(
  { model, name = "model.3dm", content, host = true, args, env, hostEnv }: SessionOptions = {},
): Promise<Session> {
  const home = makeHome();
  const path = join(home.path, name);
  if (model) Deno.writeFileSync(path, Deno.readFileSync(model));
  if (content) writeFileSync(path, content);
  const [headless, client] = await Promise.all([
    host ? startHeadless(home.path, path, hostEnv) : undefined,
    connect(home.path, { args, env }),
  ]);
  return {
    ...client,
    home: home.path,
    model: path,
    host: headless,
    async [Symbol.asyncDispose]() {
      await Promise.all([client[Symbol.asyncDispose](), headless?.stop()]);
      home[Symbol.dispose]();
    },
  };
}

/** Runs the executable to its end, as from a shell. */
export async function runCli(
  home: string,
  args: string[],
  { env, input = "" }: { env?: Environment; input?: BlobPart } = {},
): Promise<CliResult> {
  const [program, ...prefix] = serverCommand();
  const child = new Deno.Command(program, {
    args: [...prefix, ...args],
    cwd: home,
    clearEnv: true,
    env: privateEnvironment(home, env),
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {}),
  ]);
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** Polls until `check` gives something truthy, and returns it. */
export async function eventually<T>(
  check: () => T | Promise<T>,
  what: string = check.toString(),
): Promise<T> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
    const value = await check();
    if (value) return value;
    await pause(10);
  }
  assert.fail(`Never happened: ${what}`);
}
