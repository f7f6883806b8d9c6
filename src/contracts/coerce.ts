import { isObject, tryParse } from "../base/json.ts";
import type { Schema } from "./contract.ts";

/**
 * Repairs what clients do to arguments, guided by the schema: values sent as JSON text are parsed, and an enum
 * in other letter case is matched. Arrays and objects are changed in place.
 */
export function coerce(input: unknown, schema: Schema): unknown {
  const value = typeof input === "string" ? fromText(input, schema) : input;
  if (Array.isArray(value) && schema.items) {
    for (let index = 0; index < value.length; index++) value[index] = coerce(value[index], schema.items);
  } else if (isObject(value)) {
    const { properties = {}, additionalProperties: others } = schema;
    for (const key of Object.keys(value)) {
      const declared = Object.hasOwn(properties, key) ? properties[key] : undefined;
      const child = declared ?? (typeof others === "object" ? others : undefined);
      if (child) value[key] = coerce(value[key], child);
    }
  }
  return value;
}

function fromText(text: string, schema: Schema): unknown {
  if (schema.enum && !schema.enum.includes(text)) {
    const lower = text.toLowerCase();
    const match = schema.enum.find((choice) => typeof choice === "string" && choice.toLowerCase() === lower);
    if (match !== undefined) return match;
  }
  const types = [schema.type ?? "string"].flat();
  if (types.includes("string")) return text;
  const parsed = tryParse(text);
  const kind = Array.isArray(parsed) ? "array" : parsed === null ? "null" : typeof parsed;
  return types.includes(kind) || (kind === "number" && types.includes("integer")) ? parsed : text;
}
