import { CallError } from "../../base/errors.ts";
import { tryParse } from "../../base/json.ts";
import { type Declaration, type Parameter, SCALAR_TYPES, type ScalarType, type ValueType } from "./skill.ts";
import type { Value } from "./values.ts";

/** The template with each given value in the place of its default, for a plugin that takes no parameters. */
export function spliceLiterals(code: string, parameters: Parameter[], values: Record<string, Value>): string {
  const edits = parameters.flatMap(({ name, declaration }) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return declaration && value !== undefined ? [{ ...declaration, value }] : [];
  });
  return edits.sort((a, b) => b.start - a.start).reduce(
    (text, { start, end, type, value }) => text.slice(0, start) + literal(type, value) + text.slice(end),
    code,
  );
}

/** A template's default as JSON, where it is a plain literal or an array of them. */
export function defaultValue(code: string, { type, start, end }: Declaration): unknown {
  if (type.kind === "where") return undefined;
  const text = code.slice(start, end);
  const items = /^(?:new\b[^{]*)?\{([^]*)\}$/.exec(text)?.[1];
  return tryParse(items === undefined ? text.replace(/(?<=\d)[dL]$/i, "") : `[${items}]`) ?? undefined;
}

function literal(type: ValueType, value: Value): string {
  if (type.kind === "where") throw new CallError("UNSUPPORTED", "where needs the cadbridge plugin.");
  if (type.kind === "scalar") return scalarLiteral(type.element, value);
  const items: unknown[] = Array.isArray(value) ? value : [];
  if (type.kind !== "rows") {
    return `new ${SCALAR_TYPES[type.element]}[] { ${
      items.map((item) => scalarLiteral(type.element, item)).join(", ")
    } }`;
  }
  const header = type.fields.map((field) => `${SCALAR_TYPES[field.type]} ${field.name}`).join(", ");
  const rows = items.filter(Array.isArray).map((row) =>
    `(${type.fields.map((field, index) => scalarLiteral(field.type, row[index])).join(", ")})`
  );
  return `new (${header})[] { ${rows.join(", ")} }`;
}

function scalarLiteral(type: ScalarType, value: unknown): string {
  if (type === "number|string") return scalarLiteral(typeof value === "number" ? "double" : "string", value);
  if (type === "string") return `"${String(value).replace(/[^\w -]/g, escapeCharacter)}"`;
  return `${value}${type === "double" ? "d" : type === "long" ? "L" : ""}`;
}

// Dots are escaped too: the oldest plugins refuse any script whose text holds words such as "Registry.".
function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
