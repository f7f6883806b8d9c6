import { createScanner, type Node, parse, type ParseError, parseTree } from "jsonc-parser";
import { syntaxAdvice } from "../../../config/jsonc_file.ts";
import { cut, type Format, type KeyPath, lineEnding, literal, splice, type Value } from "./format.ts";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

// jsonc-parser's own `modify` reformats neighbouring lines, and moves or drops the comments beside a property.
export const json: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, LENIENT);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    throw new Error(
      `line ${text.slice(0, first.offset).split("\n").length}: ${syntaxAdvice(first)}`,
    );
  },

  set(text, path, value) {
    const root = parseTree(text, [], LENIENT);
    if (root) return setIn(text, root, path, value);
    const eol = lineEnding(text);
    return json.set(`${text.trim() === "" ? "" : text.trimEnd() + eol}{}${eol}`, path, value);
  },

  remove(text, path) {
    const property = path.reduce(valueAt, parseTree(text, [], LENIENT))?.parent;
    if (!property) return text;
    const end = endOf(property);
    const following = commaAfter(text, end);
    if (following !== undefined) return cut(splice(text, following, following + 1), property.offset, end);
    const previous = property.parent?.children?.at(-2);
    const preceding = previous && commaAfter(text, endOf(previous));
    const without = cut(text, property.offset, end);
    return preceding === undefined ? without : splice(without, preceding, preceding + 1);
  },
};

function setIn(text: string, node: Node, path: KeyPath, value: Value): string {
  const [key, ...rest] = path;
  if (key === undefined) return splice(text, node.offset, endOf(node), literal(value));
  const child = valueAt(node, key);
  if (child) return setIn(text, child, rest, value);

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const eol = lineEnding(text);
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", node.offset) + 1))?.[0] ?? "";
  const render = ([name, ...inner]: KeyPath, indent: string): string =>
    `${eol}${indent}${JSON.stringify(name)}: ` +
    (inner.length === 0 ? literal(value) : `{${render(inner, indent + step)}${eol}${indent}}`);

  // The new property goes after the last one, and after any comment on that one's line.
  const last = node.children?.at(-1);
  const comma = last && commaAfter(text, endOf(last));
  const after = comma === undefined ? last ? endOf(last) : node.offset + 1 : comma + 1;
  const at = pastComments(text, after);
  const closing = /^[ \t]*\r?\n/.test(text.slice(at)) ? "" : eol + outer;
  const added = splice(text, at, at, render(path, outer + step) + (comma === undefined ? "" : ",") + closing);
  return last && comma === undefined ? splice(added, after, after, ",") : added;
}

/** Of two properties with one name, the last counts, as it does for every client. */
function valueAt(object: Node | undefined, key: string): Node | undefined {
  return object?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function commaAfter(text: string, position: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(position);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function pastComments(text: string, position: number): number {
  return position +
    (/^(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*/.exec(text.slice(position))?.[0].length ?? 0);
}
