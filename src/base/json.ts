export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The parsed text, or undefined if it is not JSON. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A value as it should appear in a message: quoted, and short whatever its size. */
export function quote(value: unknown, length = 80): string {
  const shown = isObject(value)
    ? "an object"
    : Array.isArray(value)
    ? `an array of ${value.length}`
    : undefined;
  const text = shown ?? (typeof value === "string" ? JSON.stringify(value.slice(0, length)) : String(value));
  return text.length > length ? `${text.slice(0, length)}..."` : text;
}
