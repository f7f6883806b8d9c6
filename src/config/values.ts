// Settings are read before the first reply, where compiling their schemas with Ajv would double the start-up time.
import { quote } from "../base/json.ts";

/** The keywords that the schemas of config.jsonc and policy.jsonc use. */
export interface ValueSchema {
  type: string;
  enum?: readonly (string | number)[];
  minimum?: number;
  maximum?: number;
  pattern?: string;
  items?: ValueSchema;
  minItems?: number;
  "x-variable"?: string;
}

/** A setting or an argument that the user must correct. */
export class UsageError extends Error {}

const SWITCHES = new Map([
  ...["1", "true", "yes", "on"].map((word) => [word, true] as const),
  ...["0", "false", "no", "off"].map((word) => [word, false] as const),
]);

/** The value in the schema's own letter case. `subject` names it in the error. */
export function checkValue(value: unknown, schema: ValueSchema, subject: string): unknown {
  const { type, items, minItems = 0, minimum = -Infinity, maximum = Infinity, pattern = "" } = schema;
  if (items && Array.isArray(value) && value.length >= minItems) {
    return value.map((item) => checkValue(item, items, `${subject} has an item that`));
  }
  if (schema.enum) {
    const choice = schema.enum.find((known) =>
      known === (typeof value === "string" ? value.toLowerCase() : value)
    );
    if (choice !== undefined) return choice;
  } else if (typeof value === "number") {
    if (
      (type === "integer" ? Number.isInteger(value) : type === "number") && value >= minimum &&
      value <= maximum
    ) {
      return value;
    }
  } else if (
    typeof value === "string"
      ? type === "string" && new RegExp(pattern).test(value)
      : typeof value === "boolean" && type === "boolean"
  ) {
    return value;
  }
  throw new UsageError(`${subject} must be ${describe(schema)}, not ${quote(value)}`);
}

/** The value of a flag or an environment variable. */
export function checkText(text: string, schema: ValueSchema, subject: string): unknown {
  const value = schema.items
    ? text.split(",").map((item) => item.trim())
    : schema.type === "boolean"
    ? SWITCHES.get(text.toLowerCase())
    : schema.type === "string" || Number.isNaN(Number(text))
    ? text
    : Number(text);
  return checkValue(value ?? text, schema, subject);
}

function describe(schema: ValueSchema): string {
  if (schema.items) {
    return `a list in [ ]${schema.minItems ? " that is not empty" : ""}, each ${describe(schema.items)}`;
  }
  if (schema.enum) return `${schema.enum.length > 1 ? "one of " : ""}${schema.enum.join(", ")}`;
  if (schema.type === "boolean") return "true or false";
  if (schema.type === "string") {
    return schema.pattern ? "a path in quotes, with each backslash doubled" : "text in quotes";
  }
  return `a ${schema.type === "integer" ? "whole " : ""}number from ${schema.minimum} to ${schema.maximum}`;
}
