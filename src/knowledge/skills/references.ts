// Which values of a skill may refer to earlier steps of a batch. All others are text, even when they look like "$5".
import type { Parameter } from "./skill.ts";
import type { Value } from "./values.ts";

const NAMED_AS_ID = /^(ids?|guids?)$|(Id|Ids|Guid|Guids|_ids?)$/;
const DESCRIBED_AS_ID = /\b(ids?|guids?)\b/i;

/** The parameters that name objects and were given a reference, each with the fields that do if it has rows. */
export function idParametersOf(
  parameters: Parameter[],
  values: Record<string, Value>,
): Record<string, number[]> | undefined {
  const entries = parameters.flatMap(({ name, description = "", declaration }): [string, number[]][] => {
    if (![values[name]].flat(2).some((value) => typeof value === "string" && /^\$\d/.test(value))) return [];
    if (declaration?.type.kind !== "rows") {
      return NAMED_AS_ID.test(name) || DESCRIBED_AS_ID.test(description) ? [[name, []]] : [];
    }
    const columns = declaration.type.fields.flatMap((field, column) =>
      field.name === "target" || NAMED_AS_ID.test(field.name) ? [column] : []
    );
    return [[name, columns]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
