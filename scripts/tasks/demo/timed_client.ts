import type { Client } from "@modelcontextprotocol/sdk/client";
import { Buffer } from "node:buffer";
import type { JsonObject } from "../../../src/base/json.ts";
import { printLine } from "../../../src/base/output.ts";

const SHOWN_CHARACTERS = 90;

interface Block {
  type: string;
  text?: string;
  data?: string;
}

/** Calls tools, and prints each call with its time and the start of its reply. */
export class TimedClient {
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  async call<Result>(name: string, args: JsonObject = {}): Promise<Result> {
    return JSON.parse(textOf(await this.#send(name, args)));
  }

  async savePicture(path: string, name: string, args: JsonObject): Promise<void> {
    const data = (await this.#send(name, args)).find(({ type }) => type === "image")?.data;
    if (!data) throw new Error(`Cannot save a picture: ${name} returned none`);
    Deno.writeFileSync(path, Buffer.from(data, "base64"));
  }

  async #send(name: string, args: JsonObject): Promise<Block[]> {
    const start = performance.now();
    const { isError, content } = await this.#client.callTool({ name, arguments: args });
    const time = `${(performance.now() - start).toFixed(1)} ms`;
    const blocks: Block[] = Array.isArray(content) ? content : [];
    const text = textOf(blocks);
    if (isError) throw new Error(text);
    const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}...` : text;
    printLine(`${String(args.skill ?? name).padEnd(32)}${time.padStart(10)}  ${shown}`);
    return blocks;
  }
}

function textOf(blocks: Block[]): string {
  return blocks.find(({ type }) => type === "text")?.text ?? "";
}
