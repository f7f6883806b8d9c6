// csvPath and its kin, which go among any script's params. The plugin finds the table and writes it.
import { CallError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { enforceFileWrite } from "../../config/enforce.ts";
import type { Settings } from "../../config/settings.ts";
import { dropBlanks } from "../../contracts/blanks.ts";
import { checkValue } from "./values.ts";

const OPTIONS = {
  csvPath: { field: "path", type: "string" },
  csvTable: { field: "table", type: "string" },
  csvDecimalComma: { field: "decimalComma", type: "bool" },
  overwrite: { field: "overwrite", type: "bool" },
} as const;
const OPTIONS_AS_SCHEMAS = Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, {}]));

export interface SplitParams {
  /** The wire's `csv`. */
  csv: JsonObject | undefined;
  /** What is left for the script itself. */
  values: JsonObject;
}

/** @param declared The script's own parameters. One that has a csvPath, as to read from, keeps it. */
export function splitCsvOptions(params: JsonObject, declared: string[], settings: Settings): SplitParams {
  if (declared.includes("csvPath")) return { csv: undefined, values: params };
  const values = { ...params };
  const given = Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, params[name] ?? null]));
  dropBlanks(given, { properties: OPTIONS_AS_SCHEMAS });
  const csv: JsonObject = {};
  for (const [name, { field, type }] of Object.entries(OPTIONS)) {
    const value = given[name];
    if (!declared.includes(name)) delete values[name];
    if (value) csv[field] = checkValue({ kind: "scalar", element: type }, value, `params.${name}`);
  }
  if (csv.path === undefined) {
    if (!csv.table && !csv.decimalComma) return { csv: undefined, values };
    throw new CallError("INVALID_INPUT", "csvTable and csvDecimalComma go with csvPath.");
  }
  enforceFileWrite("csvPath", csv.path, settings);
  return { csv, values };
}
