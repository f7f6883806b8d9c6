import { dirname, join, parse } from "node:path";
import { getLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { diskAt } from "../base/disk.ts";
import { messageOf } from "../base/errors.ts";
import { type JsonObject, quote } from "../base/json.ts";
import { didYouMean } from "../base/names.ts";
import { checkValue, UsageError, type ValueSchema } from "./values.ts";

/**
 * The file that stands for `usual`, such as config.jsonc. An editor may have saved it as config.json or
 * config.jsonc.txt while the file manager hides the difference.
 */
export function findSettingsFile(usual: string): string {
  const spellings = new RegExp(`^${parse(usual).name}(\\.jsonc?|\\.txt)+$`, "i");
  const found = namesBeside(usual).filter((name) => spellings.test(name)).sort();
  if (found.length > 1) {
    throw new UsageError(`${dirname(usual)} holds ${found.join(" and ")}, and only one can apply. Keep one.`);
  }
  return found[0] === undefined ? usual : join(dirname(usual), found[0]);
}

function namesBeside(path: string): string[] {
  try {
    return [...Deno.readDirSync(dirname(path))].map(({ name }) => name);
  } catch {
    // Reading the file itself tells a missing folder from one that is out of reach.
    return [];
  }
}

/** The file's text, or undefined if there is no such file. */
export function readIfPresent(path: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(diskAt(path).read(path));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    const reason = error instanceof TypeError ? "it is not saved as UTF-8" : messageOf(error);
    throw new UsageError(`Cannot read ${path}: ${reason}`, { cause: error });
  }
}

/** True also for a link that leads nowhere, which reads as a missing file. */
export function isLink(path: string): boolean {
  try {
    return diskAt(path).isLink(path);
  } catch {
    return false;
  }
}

/** The keys of a flat JSONC file, or undefined if it holds only comments. A mistake names file, line and key. */
export function parseSettings(
  path: string,
  text: string,
  schemas: Record<string, ValueSchema>,
): JsonObject | undefined {
  const place = (offset: number) => `${path}:${text.slice(0, offset).split(/\r\n?|\n/).length}`;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const [key] = getLocation(text, error.offset).path;
    throw new UsageError(`${place(error.offset)}: ${syntaxAdvice(error)}${key ? ` near ${quote(key)}` : ""}`);
  }
  if (!root) return undefined;
  if (root.type !== "object") {
    throw new UsageError(`${place(root.offset)}: the settings must stand between { and }`);
  }

  const values: JsonObject = {};
  for (const { offset, children: [keyNode, valueNode] = [] } of root.children ?? []) {
    const given = String(keyNode?.value);
    const subject = `${place(offset)}: ${quote(given)}`;
    const [key, schema] = Object.entries(schemas).find(([known]) =>
      known.toLowerCase() === given.toLowerCase()
    ) ?? [];
    if (!key || !schema) {
      const names = Object.keys(schemas);
      const advice = didYouMean(given, names) || ` Choose from ${names.join(", ")}.`;
      throw new UsageError(`${subject} is not a setting.${advice}`);
    }
    if (key in values) throw new UsageError(`${subject} is given twice. Remove one.`);
    values[key] = checkValue(valueNode && getNodeValue(valueNode), schema, subject);
  }
  return values;
}

/** The parser's name for a mistake, as in CommaExpected, in words. */
export function syntaxAdvice({ error }: ParseError): string {
  const name = printParseErrorCode(error);
  if (name === "InvalidEscapeCharacter" || name === "InvalidUnicode") return "a backslash must be doubled";
  return name.replace(/\B(?=[A-Z])/g, " ").toLowerCase();
}
