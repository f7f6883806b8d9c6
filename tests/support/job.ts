// A whole job as a client would do it, with a count of what it costs.
import assert from "node:assert/strict";
import type { JsonObject } from "../../src/base/json.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import type { TestClient } from "./session.ts";

export type Step = [command: string, params: JsonObject];

export interface Call {
  tool: string;
  args: JsonObject;
  /** The text of the reply. Pictures are not in it. */
  reply: string;
}

export class Job {
  readonly calls: Call[] = [];
  readonly #client: TestClient;

  constructor(client: TestClient) {
    this.#client = client;
  }

  /** Of all arguments and replies, as UTF-8. */
  get bytes(): number {
    return this.bytesOf(this.calls.map(({ tool }) => tool));
  }

  bytesOf(tools: string[]): number {
    const texts = this.calls.filter(({ tool }) => tools.includes(tool)).map(({ tool, args, reply }) =>
      tool + JSON.stringify(args) + reply
    );
    return new TextEncoder().encode(texts.join("")).length;
  }

  async call(tool: string, args: JsonObject = {}): Promise<Reply> {
    const { isError, texts } = await this.#send(tool, args);
    assert.ok(!isError, `${tool} failed: ${texts[0]}`);
    return JSON.parse(texts[0] ?? "null");
  }

  /** The text of a refusal that the job expects, and learns from. */
  async refused(tool: string, args: JsonObject): Promise<string> {
    const { isError, texts } = await this.#send(tool, args);
    assert.ok(isError, `${tool} should have failed`);
    return texts.join("\n");
  }

  /** The result of each step. */
  async batch(steps: Step[], options: JsonObject = {}): Promise<Reply[]> {
    const args = { steps: steps.map(([command, params]) => ({ command, params })), ...options };
    return (await this.call("rhino_batch", args)).results;
  }

  /** Searches the skills, checks that those meant are among the results, and reads their arguments as the reply advises. */
  async findSkills(query: string, names: string[]): Promise<void> {
    const { results, next } = await this.call("rhino_skills", { action: "search", query });
    const found = results.map((result: Reply) => result.name);
    assert.deepEqual(names.filter((name) => !found.includes(name)), [], `${query} finds only ${found}`);
    assert.match(next, /^describe_capabilities/);
    const { skills } = await this.call("describe_capabilities", { command: names.join() });
    assert.deepEqual(skills.map((skill: Reply) => skill.name), names);
  }

  async #send(tool: string, args: JsonObject): Promise<{ isError: boolean; texts: string[] }> {
    const { isError, content } = await this.#client.raw(tool, args);
    const texts: string[] = content.flatMap((block: Reply) => block.text ?? []);
    this.calls.push({ tool, args, reply: texts.join("\n") });
    return { isError, texts };
  }
}

export function skill(name: string, params: JsonObject): Step {
  return ["rhino_execute", { skill: name, params }];
}

/** Equal to nine digits. */
export function assertClose(actual: number, expected: number, what = ""): void {
  assert.ok(
    Math.abs(actual - expected) <= 1e-9 * Math.abs(expected),
    `${what} is ${actual}, not ${expected}`,
  );
}
