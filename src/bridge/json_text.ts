import type { JsonObject } from "../base/json.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/**
 * The source text of one member of a JSON object, which keeps numbers that a double cannot hold.
 * `parsed` is the result of parsing `json`, so the text is known to be valid.
 */
export function memberText(json: string, parsed: JsonObject, key: string): string | undefined {
  const label = JSON.stringify(key);
  // Keys come back in the order they were written, except that those made of digits move to the front.
  const keys = Object.keys(parsed);
  const isLast = keys.at(-1) === key && !/^\d/.test(keys[0] ?? "");
  let depth = 0;
  let lastString = "";
  let start: number | undefined;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      const opening = at;
      while (json.charCodeAt(++at) !== QUOTE) if (json.charCodeAt(at) === BACKSLASH) at++;
      if (depth === 1) lastString = json.slice(opening, at + 1);
    } else if (depth === 1 && character === ":" && lastString === label) {
      start = at + 1;
      if (isLast) return json.slice(start, json.lastIndexOf("}")).trim();
    } else if (depth === 1 && start !== undefined && (character === "," || character === "}")) {
      return json.slice(start, at).trim();
    } else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return undefined;
}
