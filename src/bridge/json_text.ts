// Takes a member out of JSON as text. That keeps numbers that a double cannot hold, and costs a fraction of parsing.
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Below this, checking a member costs too little to skip. */
const CHECKED_LENGTH = 4096;

export interface Cut {
  /** The object, with null in the member's place. */
  rest: string;
  member?: string;
}

/** Throws if a short member is not JSON. Of a long one it checks only that its strings and brackets close. */
export function cutMember(json: string, key: string): Cut {
  const start = startOfMember(json, JSON.stringify(key));
  if (start === undefined) return { rest: json };
  const end = endOfValue(json, start);
  const member = json.slice(start, end).trim();
  if (member.length < CHECKED_LENGTH) JSON.parse(member);
  return { rest: `${json.slice(0, start)}null${json.slice(end)}`, member };
}

function startOfMember(json: string, label: string): number | undefined {
  for (let at = json.indexOf("{") + 1; at > 0 && at < json.length;) {
    const opening = json.indexOf('"', at);
    if (opening < 0) return undefined;
    const closing = endOfString(json, opening);
    let colon = closing;
    while (colon < json.length && json.charCodeAt(colon) !== COLON) colon++;
    if (json.slice(opening, closing + 1) === label) return colon + 1;
    at = endOfValue(json, colon + 1) + 1;
  }
  return undefined;
}

/** The place of the comma or the brace that follows a member's value. */
function endOfValue(json: string, start: number): number {
  let depth = 0;
  for (let at = start; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (depth-- === 0) return at;
    } else if (code === COMMA && depth === 0) return at;
  }
  return json.length;
}

function endOfString(json: string, opening: number): number {
  for (let at = opening + 1; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) return at;
    if (code === BACKSLASH) at++;
  }
  return json.length;
}
