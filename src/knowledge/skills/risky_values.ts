// Values of the right type that would still make a skill spoil a document.
import { CallError } from "../../base/errors.ts";
import type { Skill } from "./skill.ts";
import type { Value } from "./values.ts";

const MAX_MAGNITUDE = 1e15;

/** @throws {CallError} naming the first such parameter. */
export function refuseOutsizeNumbers(skill: Skill, values: Record<string, Value>): void {
  // In a user's own skill, a huge number may stand for no limit.
  if (skill.origin !== "shipped" || !skill.requiresWrite) return;
  const isOutsize = (value: unknown) => typeof value === "number" && Math.abs(value) > MAX_MAGNITUDE;
  const [name] = Object.entries(values).find(([, value]) => [value].flat(2).some(isOutsize)) ?? [];
  if (name === undefined) return;
  throw new CallError("INVALID_INPUT", `params.${name} has a number past 1e15, which no drawing can hold.`);
}

/**
 * An empty list comes to mean "all" only where code asks whether it is empty. A user's skill that does so may not say
 * `targets: true`.
 * @throws {CallError} if such a list is given empty to a skill that writes.
 */
export function refuseEmptyThatMayMeanAll(skill: Skill, params: Record<string, unknown>): void {
  if (skill.origin !== "user" || !(skill.requiresWrite || skill.usesFiles)) return;
  const risky = skill.parameters.find(({ name, targets, declaration }) => {
    const value = params[name];
    const isEmpty = Array.isArray(value) && value.length === 0;
    return isEmpty && declaration && !targets && asksIfEmpty(skill.code, name);
  });
  if (!risky) return;
  throw new CallError(
    "INVALID_INPUT",
    `"params.${risky.name}" is empty, which ${skill.name} may take to mean everything. ` +
      `List the items, leave it out if it is optional, or set clear_${risky.name} to pass an empty list.`,
  );
}

function asksIfEmpty(code: string, identifier: string): boolean {
  const length = String.raw`\??\.(Length|Count\(\))\s*(is\b|[=!<>]=?\s*[01]\b)`;
  const any = String.raw`\??\.Any\(\)`;
  const pattern = String.raw`\s+is\s+(not\s+)?(null\s+or\s+)?[\[{]`;
  return new RegExp(String.raw`\b${identifier}(${length}|${any}|${pattern})`).test(code);
}
