import { CallError } from "../../base/errors.ts";
import { isObject, type JsonObject, quote } from "../../base/json.ts";
import { findViolation } from "../../contracts/validate.ts";
import { whereSchema } from "../../contracts/where.ts";
import type { RowField, ScalarType, ValueType } from "./skill.ts";

/** A long beyond 2^53 is a string of digits, since a JSON number would round it. */
export type Scalar = string | number | boolean;
export type Value = Scalar | Scalar[] | Scalar[][] | JsonObject;

const WANTED: Record<ScalarType, string> = {
  string: "a string of whole Unicode characters",
  int: "a whole number that fits 32 bits",
  long: "a whole number that fits 64 bits (as a string of digits beyond 2^53)",
  double: "a number",
  bool: "true or false",
  "number|string": "a number or a string",
};

/**
 * The value as it travels, with each row as a positional array.
 * @throws {CallError} naming the place, from `path` down, that has the wrong type.
 */
export function checkValue(type: ValueType, value: unknown, path: string): Value {
  if (type.kind === "scalar") return checkScalar(type.element, value, path);
  if (type.kind === "where") return checkWhere(value, path);
  if (!Array.isArray(value)) throw mistyped(path, "an array", value);
  return type.kind === "rows"
    ? value.map((row, index) => checkRow(type.fields, row, `${path}[${index}]`))
    : value.map((item, index) => checkScalar(type.element, item, `${path}[${index}]`));
}

function checkWhere(value: unknown, path: string): JsonObject {
  if (!isObject(value)) throw mistyped(path, 'an object such as {"layer": "Walls"}', value);
  const violation = findViolation(value, whereSchema());
  if (violation) throw new CallError("INVALID_INPUT", `${path}: ${violation}`);
  return value;
}

function checkRow(fields: RowField[], row: unknown, path: string): Scalar[] {
  const isRow = typeof row === "object" && row !== null && Object.keys(row).length === fields.length &&
    (Array.isArray(row) || fields.every(({ name }) => Object.hasOwn(row, name)));
  if (!isRow) {
    const names = fields.map(({ name }) => name).join(", ");
    throw mistyped(path, `[${names}], or an object with exactly those keys`, row);
  }
  return fields.map(({ name, type }, index) =>
    checkScalar(type, Reflect.get(row, Array.isArray(row) ? index : name), `${path}.${name}`)
  );
}

function checkScalar(type: ScalarType, value: unknown, path: string): Scalar {
  if (type.endsWith("string") && typeof value === "string" && !/\p{Surrogate}/u.test(value)) return value;
  if (type === "bool" && typeof value === "boolean") return value;
  if (typeof value === "number") {
    if ((type === "double" || type === "number|string") && Number.isFinite(value)) return value;
    if (type === "int" && (value | 0) === value) return value;
    if (type === "long" && Number.isSafeInteger(value)) return value;
  }
  if (type === "long" && typeof value === "string" && /^-?\d{1,19}$/.test(value)) {
    const long = BigInt(value);
    if (BigInt.asIntN(64, long) === long) {
      return Number.isSafeInteger(Number(long)) ? Number(long) : String(long);
    }
  }
  throw mistyped(path, WANTED[type], value);
}

function mistyped(path: string, wanted: string, value: unknown): CallError {
  return new CallError("INVALID_INPUT", `${path} must be ${wanted}, not ${quote(value)}.`);
}
