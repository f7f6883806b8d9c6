const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/**
 * The source text of one member of a JSON object, which keeps numbers that a double cannot hold.
 * `json` must be known to be valid.
 */
export function memberText(json: string, key: string): string | undefined {
  const label = JSON.stringify(key);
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
    } else if (depth === 1 && start !== undefined && (character === "," || character === "}")) {
      return json.slice(start, at).trim();
    } else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return undefined;
}
