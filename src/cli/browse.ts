// What `tools` and `skills` share: list everything, describe what is named, or search by words.
import { quote } from "../base/json.ts";
import { didYouMean } from "../base/names.ts";
import { printError, printLine } from "../base/output.ts";
import { firstSentence } from "../knowledge/offers.ts";
import type { Invocation } from "./arguments.ts";

export interface Entry {
  name: string;
  description: string;
}

export interface Shelf<T extends Entry> {
  entries: readonly T[];
  /** The heading that an entry is listed under. */
  groupOf(entry: T): string;
  /** Short remarks, such as "writes". */
  tagsOf(entry: T): string[];
  /** Best first. */
  search(words: string): T[];
  /** The paragraphs that follow its name and description. */
  describe(entry: T): string[];
  toJson(entry: T, options: { whole: boolean }): unknown;
}

export function browse<T extends Entry>(shelf: Shelf<T>, { command, operands, flags }: Invocation): number {
  const words = operands.join(" ").toLowerCase().split(/[\s,]+/).filter(Boolean);
  const byName = words.map((word) => shelf.entries.filter(({ name }) => name.toLowerCase() === word));
  const whole = words.length > 0 && byName.every((named) => named.length > 0);
  const found = whole ? byName.flat() : words.length > 0 ? shelf.search(words.join(" ")) : shelf.entries;
  if (found.length === 0 && words.length > 0) {
    const advice = didYouMean(words.join("_"), shelf.entries.map(({ name }) => name), 3);
    printError(`Nothing matches ${quote(words.join(" "))}.${advice} "cadbridge ${command}" lists them all.`);
    return 1;
  }

  if (flags.json) {
    printLine(JSON.stringify(found.map((entry) => shelf.toJson(entry, { whole }))));
  } else if (whole) {
    printLine(found.map((entry) => pageOf(shelf, entry)).join("\n\n\n"));
  } else {
    const list = words.length > 0 ? matchesOf(shelf, found) : groupsOf(shelf);
    printLine(`${list}\n\n"cadbridge ${command} <name>" describes one.`);
  }
  return 0;
}

/** Indented rows, whose second cells line up. */
export function columns(rows: [label: string, text: string][]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`.trimEnd()).join("\n");
}

function groupsOf<T extends Entry>(shelf: Shelf<T>): string {
  const headings = [...new Set(shelf.entries.map(shelf.groupOf))].sort();
  return headings.map((heading) => {
    const members = shelf.entries.filter((entry) => shelf.groupOf(entry) === heading);
    return `${heading}\n${
      columns(members.map((entry) => [entry.name, summaryOf(entry, shelf.tagsOf(entry))]))
    }`;
  }).join("\n\n");
}

function matchesOf<T extends Entry>(shelf: Shelf<T>, found: readonly T[]): string {
  return columns(
    found.map((entry) => [entry.name, summaryOf(entry, [shelf.groupOf(entry), ...shelf.tagsOf(entry)])]),
  );
}

function summaryOf({ description }: Entry, tags: string[]): string {
  const line = firstSentence(description);
  return tags.length > 0 ? `${line} [${tags.join(", ")}]` : line;
}

function pageOf<T extends Entry>(shelf: Shelf<T>, entry: T): string {
  const title = `${entry.name} [${[shelf.groupOf(entry), ...shelf.tagsOf(entry)].join(", ")}]`;
  return [title, entry.description, ...shelf.describe(entry)].filter(Boolean).join("\n\n");
}
