// A client that writes lines and reads lines, for tests of what MCP libraries hide or cannot send.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import { privateEnvironment, serverCommand } from "./programs.ts";

export interface LineClient extends AsyncDisposable {
  send(message: unknown): void;
  /** The next line that the server writes, parsed. */
  next(): Promise<Reply>;
  /** Ends the input, and returns what the server still wrote. */
  finish(): Promise<Reply[]>;
}

export function connectByLines(home: string, env: Record<string, string> = {}): LineClient {
  const [program, ...args] = serverCommand();
  const server = spawn(program, args, { env: privateEnvironment(home, env) });
  const exited = new Promise((resolve) => server.on("close", resolve));
  server.stderr.resume();
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  async function finish(): Promise<Reply[]> {
    server.stdin.end();
    const rest: Reply[] = [];
    for await (const line of lines) rest.push(JSON.parse(line));
    await exited;
    return rest;
  }
  return {
    send: (message) => server.stdin.write(`${JSON.stringify(message)}\n`),
    next: async () => JSON.parse((await lines.next()).value ?? ""),
    finish,
    [Symbol.asyncDispose]: async () => void await finish(),
  };
}
