import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { isObject, quote } from "../base/json.ts";
import { didYouMean } from "../base/names.ts";
import type { Schema } from "./contract.ts";

const ID = /^(?:\{?[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\}?|\$\d+(?:\.[\w-]+)*)$/i;

// The tests check every contract against the meta-schema, whose compilation is most of Ajv's start-up cost.
const ajv = new Ajv2020({
  meta: false,
  validateSchema: false,
  strict: false,
  strictNumbers: true,
  verbose: true,
  logger: false,
  formats: { id: ID },
  code: { optimize: false },
});
const validators = new WeakMap<Schema, ValidateFunction>();

/** What is wrong with a value, as a sentence that names the place and what was expected, or undefined. */
export function findViolation(value: unknown, schema: Schema): string | undefined {
  const validate = validators.get(schema) ?? ajv.compile(schema);
  validators.set(schema, validate);
  const error = validate(value) ? undefined : validate.errors?.[0];
  return error && explain(error);
}

function explain(error: ErrorObject): string {
  const schema: Schema = error.parentSchema ?? {};
  const place = error.instancePath.slice(1).replace(/\/(\d+)(?=\/|$)/g, "[$1]").replaceAll("/", ".");
  const child = (name: string) => quote(place ? `${place}.${name}` : name);
  const subject = place ? quote(place) : "The arguments";

  // A misspelt name is often why a required one is missing, so it is the better thing to report.
  const valid = Object.keys(schema.properties ?? {});
  const unknown = isObject(error.data) && schema.additionalProperties === false
    ? Object.keys(error.data).find((key) => !valid.includes(key))
    : undefined;
  if (unknown !== undefined) {
    const advice = didYouMean(unknown, valid.filter((name) => !Object.hasOwn(Object(error.data), name)));
    return `Unknown argument ${child(unknown)}.${advice} Valid: ${valid.join(", ") || "none"}.`;
  }

  switch (error.keyword) {
    case "required": {
      const missing = String(error.params.missingProperty);
      const expected = schema.properties?.[missing];
      return `Missing ${child(missing)}${expected?.type ? `: expected ${describe(expected)}` : ""}.`;
    }
    case "enum": {
      const choices = (schema.enum ?? []).map(String);
      const advice = typeof error.data === "string" ? didYouMean(error.data, choices) : "";
      return `${subject} must be one of ${choices.join(", ")}, not ${quote(error.data)}.${advice}`;
    }
    case "format":
      return `${subject} must be an id (a GUID from a listing or an earlier call), not ${quote(error.data)}.`;
    case "minLength":
      return `${subject} must not be empty.`;
    case "minItems":
      if (schema.minItems === 1) return `${subject} must not be empty.`;
      return `${subject} must be ${describe(schema)}, not ${quote(error.data)}.`;
    case "type":
    case "maxItems":
      return `${subject} must be ${describe(schema)}, not ${quote(error.data)}.`;
    default:
      return `${subject} ${error.message}, but is ${quote(error.data)}.`;
  }
}

function describe(schema: Schema): string {
  const type = [schema.type ?? "value"].flat().join(" or ");
  const { minItems: min, maxItems: max } = schema;
  const count = min === max ? min : max === undefined ? `at least ${min}` : `${min ?? 0} to ${max}`;
  const items = type === "array" ? ` of ${count ? `${count} ` : ""}${schema.items?.type ?? "item"}s` : "";
  return `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}${items}${
    schema.description ? ` (${schema.description})` : ""
  }`;
}
