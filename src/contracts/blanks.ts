// Many clients fill in every option, and send null, "", [] or {} for those that they do not mean.
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import type { Schema } from "./contract.ts";

/**
 * Removes the options that were left blank, at any depth and in place. What is required, and the entries of a
 * free-form map, stay as they came. A schema's `x-blank`, `x-targets` and `x-clears` give the exceptions.
 * @param place Where `value` stands in the arguments, as in "objects[2].".
 */
export function dropBlanks(value: unknown, schema: Schema, place = ""): void {
  const { items, properties } = schema;
  if (Array.isArray(value) && items?.properties) {
    value.forEach((item, index) => dropBlanks(item, items, `${place.slice(0, -1)}[${index}].`));
  }
  if (!isObject(value) || !properties) return;

  refuseEmptyTargets(value, properties, place);
  for (const [name, given] of Object.entries(value)) {
    const declared = declaredIn(properties, name);
    if (declared) dropBlanks(given, declared, `${place}${name}.`);
    const isRequired = given !== null && schema.required?.includes(name);
    if (!isRequired && isBlankMember(name, given, schema)) delete value[name];
  }
  applyClears(value, properties, place);
}

function declaredIn(properties: Record<string, Schema>, name: string): Schema | undefined {
  return Object.hasOwn(properties, name) ? properties[name] : undefined;
}

function isBlank(value: unknown, schema: Schema): boolean {
  if (Array.isArray(value)) return value.length === 0 && schema["x-blank"] !== "value";
  if (!isObject(value)) return value === "" || value === null;
  return Object.entries(value).every(([name, member]) => isBlankMember(name, member, schema));
}

/** A null under an unknown name is blank too, unless the object is a free-form map. */
function isBlankMember(
  name: string,
  value: unknown,
  { properties = {}, additionalProperties }: Schema,
): boolean {
  const declared = declaredIn(properties, name);
  return declared ? isBlank(value, declared) : value === null && additionalProperties === false;
}

/** With no targets these commands act on everything, which is never what an empty list of them asks for. */
function refuseEmptyTargets(args: JsonObject, properties: Record<string, Schema>, place: string): void {
  const given = Object.entries(args).flatMap(([name, value]) => {
    const schema = declaredIn(properties, name);
    return schema?.["x-targets"] && value !== null ? [{ name, schema, blank: isBlank(value, schema) }] : [];
  });
  const emptyList = given.find(({ schema }) => schema.properties || [schema.type].flat().includes("array"));
  if (!emptyList || given.some(({ blank }) => !blank)) return;
  throw new CallError(
    "INVALID_INPUT",
    `"${place}${emptyList.name}" is empty. Name the targets, or to act on all of them leave it out or give null.`,
  );
}

/** A host still takes an empty value to clear something, so that is what a clear_ flag becomes. */
function applyClears(args: JsonObject, properties: Record<string, Schema>, place: string): void {
  for (const [flag, on] of Object.entries(args)) {
    const cleared = declaredIn(properties, flag)?.["x-clears"];
    if (cleared === undefined || typeof on !== "boolean") continue;
    delete args[flag];
    if (!on) continue;
    if (Object.hasOwn(args, cleared)) {
      throw new CallError("INVALID_INPUT", `Give "${place}${cleared}" or "${flag}", not both.`);
    }
    args[cleared] = properties[cleared]?.type === "array" ? [] : "";
  }
}
