import type { Client } from "@modelcontextprotocol/sdk/client";
import { Buffer } from "node:buffer";
import type { JsonObject } from "../../../../src/base/json.ts";
import type { Reply } from "../../../../src/cli/selftest/scenario.ts";

export interface Step {
  command: string;
  params?: JsonObject;
}

/** Counts what an AI client would write and read. Pictures are counted apart, since they do not cost by the byte. */
export class MeteredClient {
  readonly cost = { calls: 0, sent: 0, received: 0, pictures: 0 };
  readonly #client: Client;
  readonly #listed: string[];

  constructor(client: Client, listed: string[]) {
    this.#client = client;
    this.#listed = listed;
  }

  lists(tool: string): boolean {
    return this.#listed.includes(tool);
  }

  /** The parsed result. A command that is not in the tool list goes through rhino_batch. */
  async call(name: string, args: JsonObject = {}): Promise<Reply> {
    if (!this.lists(name)) return (await this.batch([{ command: name, params: args }]))[0];
    const { isError, content } = await this.#client.callTool({ name, arguments: args });
    const blocks = content as { text?: string }[];
    const texts = blocks.flatMap(({ text }) => text ?? []);
    this.cost.calls++;
    this.cost.sent += Buffer.byteLength(JSON.stringify(args));
    this.cost.received += Buffer.byteLength(texts.join(""));
    this.cost.pictures += blocks.length - texts.length;
    if (isError) throw new Error(texts[0]);
    return JSON.parse(texts[0] ?? "");
  }

  async batch(steps: Step[]): Promise<Reply[]> {
    return (await this.call("rhino_batch", { steps })).results;
  }

  /** Searches, and fails unless the first page holds every skill that the job goes on to use. */
  async findSkills(tool: string, query: string, ...wanted: string[]): Promise<void> {
    const { results } = await this.call(tool, { action: "search", query });
    const missing = wanted.filter((name) => !results.some((skill: Reply) => skill.name === name));
    if (missing.length > 0) throw new Error(`Searching for "${query}" does not find ${missing.join(", ")}`);
  }
}

export function runSkill(command: string, skill: string, params: JsonObject = {}): Step {
  return { command, params: { skill, params } };
}
