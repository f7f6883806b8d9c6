import { CallError } from "../base/errors.ts";
import { jsonResult, type ToolResult } from "./tool.ts";

/** Clients refuse a result of over 25,000 tokens, and ids and coordinates take a token for about two characters. */
const MAX_CHARACTERS = 50_000;
/** Smaller, since quoting a part as a JSON string lengthens it. */
const PART_CHARACTERS = 24_000;
const MAX_KEPT = 8;

/**
 * The last guard on a result's size. Our plugins page their own results, but other projects' do not, and a
 * single item can be too long as well.
 */
export class LongTexts {
  readonly #texts = new Map<number, string>();
  #lastNumber = 0;

  fit(result: ToolResult): ToolResult {
    // Three bytes of UTF-8, as in Chinese, cost about as many tokens as three digits do.
    const { text, attachments = {} } = result;
    if (text.length * 3 <= PART_CHARACTERS) return result;
    const room = Math.max(PART_CHARACTERS, MAX_CHARACTERS - JSON.stringify(attachments).length);
    if (charactersWithin(text, room) === text.length) return result;
    this.#texts.set(++this.#lastNumber, text);
    this.#texts.delete(this.#lastNumber - MAX_KEPT);
    return { ...result, ...this.#part(this.#lastNumber, 0) };
  }

  /** The part that a cursor of ours names, or undefined for a plugin's cursor. */
  fetch(cursor: string): ToolResult | undefined {
    const [, number, offset] = /^text\.(\d+)\.(\d+)$/.exec(cursor) ?? [];
    return number === undefined ? undefined : this.#part(Number(number), Number(offset));
  }

  #part(number: number, offset: number): ToolResult {
    const whole = this.#texts.get(number);
    if (whole === undefined) {
      throw new CallError("NOT_FOUND", "That cursor has expired. Read the data again.");
    }
    const end = offset + charactersWithin(whole.slice(offset), PART_CHARACTERS);
    return jsonResult({
      text: whole.slice(offset, end),
      offset,
      totalCharacters: whole.length,
      ...(end < whole.length &&
        { cursor: `text.${number}.${end}`, next: "cad_status {cursor} gives the next part" }),
    });
  }
}

const encoder = new TextEncoder();
const scratch = new Uint8Array(MAX_CHARACTERS);

/** How much of a text's start fits into this many bytes of UTF-8. */
function charactersWithin(text: string, bytes: number): number {
  return encoder.encodeInto(text, scratch.subarray(0, bytes)).read;
}
