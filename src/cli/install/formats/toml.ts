import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { cut, type Format, type KeyPath, lineEnding, literal, splice } from "./format.ts";

interface Part {
  path: KeyPath;
  node: AST.TOMLTable | AST.TOMLKeyValue;
}

export const toml: Format = {
  parse: (text) => getStaticTOMLValue(program(text)),

  set(text, path, value) {
    const parts = partsOf(program(text).body[0].body, []);
    const same = parts.find((part) => part.path.length === path.length && startsWith(path, part.path))?.node;
    if (same?.type === "TOMLKeyValue") return splice(text, ...same.value.range, literal(value));

    const eol = lineEnding(text);
    const assignment = (depth: number) => `${path.slice(depth).join(".")} = ${literal(value)}`;
    const holder = parts.filter((part) => startsWith(path, part.path))
      .sort((a, b) => b.path.length - a.path.length)[0];
    if (holder?.node.type === "TOMLKeyValue" && holder.node.value.type === "TOMLInlineTable") {
      const { range: [open], body } = holder.node.value;
      return splice(
        text,
        open + 1,
        open + 1,
        ` ${assignment(holder.path.length)}${body.length > 0 ? "," : " "}`,
      );
    }

    // A server's keys stay together, whether they stand under its own header or as dotted keys under another.
    const depth = holder?.path.length ?? 0;
    const server = path.slice(0, Math.max(2, depth));
    const sibling = parts.findLast(({ path: other, node }) =>
      startsWith(other, server) && (node === holder?.node || node.parent === holder?.node ||
        (!holder && node.type === "TOMLKeyValue" && node.parent.type === "TOMLTopLevelTable"))
    );
    if (sibling) {
      const at = sibling.node.range[1] + text.slice(sibling.node.range[1]).search(/\r?\n|$/);
      return splice(text, at, at, eol + assignment(depth));
    }
    const gap = text === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
    return `${text}${gap}[${server.join(".")}]${eol}${assignment(server.length)}${eol}`;
  },

  remove(text, path) {
    const node = partsOf(program(text).body[0].body, []).find((part) => startsWith(part.path, path))?.node;
    if (!node) return text;
    const [start, end] = node.range;
    if (node.parent.type !== "TOMLInlineTable") return toml.remove(cut(text, start, end), path);
    const [before, after] = [text.slice(0, start), text.slice(end)];
    return toml.remove(
      /^\s*,/.test(after) ? before + after.replace(/^\s*, */, "") : before.replace(/,\s*$/, "") + after,
      path,
    );
  },
};

function program(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: "1.1" });
  } catch (error) {
    throw error instanceof ParseError ? new Error(`line ${error.lineNumber}: ${error.message}`) : error;
  }
}

function partsOf(nodes: readonly Part["node"][], parent: KeyPath): Part[] {
  return nodes.flatMap((node) => {
    const path = [...parent, ...getStaticTOMLValue(node.key)];
    const inner = node.type === "TOMLTable"
      ? node.body
      : node.value.type === "TOMLInlineTable"
      ? node.value.body
      : [];
    return [{ path, node }, ...partsOf(inner, path)];
  });
}

function startsWith(path: KeyPath, prefix: KeyPath): boolean {
  return prefix.every((key, index) => path[index] === key);
}
