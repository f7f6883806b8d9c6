import { type Declaration, type RowField, SCALAR_TYPES, type ScalarType, type ValueType } from "./skill.ts";

// Every closing mark is optional, so an unterminated comment or string is scanned once, not once per start.
const COMMENT_OR_STRING = new RegExp(
  [
    /\/\/[^\n]*/,
    /\/\*[^]*?(?:\*\/|$)/,
    /("{3,})[^]*?(?:\1|$)/,
    /@\$?"(?:[^"]|"")*"?/,
    /"(?:[^"\\\n]|\\.)*"?/,
    /'(?:[^'\\\n]|\\[^\n]\w{0,4})'/,
  ].map((pattern) => pattern.source).join("|"),
  "g",
);
const DECLARATION = /^((?:\w+|\([^()]{1,2000}\))(?: ?\[\])?)[ \t]+(\w+)[ \t]*=(?![=>])\s*/gm;

/**
 * The variables that a template declares at the start of a line, by name. A name maps to undefined when
 * values cannot be passed to it: it is declared twice, shares its statement, or has another type.
 */
export function findDeclarations(code: string): Map<string, Declaration | undefined> {
  const masked = maskCommentsAndStrings(code);
  const found = new Map<string, Declaration | undefined>();
  let end = 0;
  for (const match of masked.matchAll(DECLARATION)) {
    const [head, declaredType = "", name = ""] = match;
    const start = (match.index ?? 0) + head.length;
    if (start < end) continue;
    end = masked.indexOf(";", start);
    if (end < 0) break;
    const value = masked.slice(start, end).trimEnd();
    const type = declaredType === "var" ? typeOfLiteral(value) : parseType(declaredType);
    const usable = type && !found.has(name) && !declaresAnother(value);
    found.set(name, usable ? { type, start, end: start + value.length } : undefined);
  }
  return found;
}

/** Keeps every offset: a comment becomes spaces and a string becomes quotes. */
function maskCommentsAndStrings(code: string): string {
  return code.replace(COMMENT_OR_STRING, (text) => {
    const filler = text.startsWith("/") ? " " : text.startsWith("'") ? "'" : '"';
    return filler.repeat(text.length);
  });
}

function declaresAnother(value: string): boolean {
  let depth = 0;
  for (const character of value) {
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    else if (character === "," && depth === 0) return true;
  }
  return false;
}

function parseType(text: string): ValueType | undefined {
  if (text === "Where") return { kind: "where" };
  const isArray = text.endsWith("[]");
  const inner = (isArray ? text.slice(0, -2) : text).trim();
  const element = scalarDeclaredAs(inner);
  if (element) return { kind: isArray ? "array" : "scalar", element };
  if (!isArray || !inner.startsWith("(")) return undefined;

  const fields: RowField[] = [];
  for (const field of inner.slice(1, -1).split(",")) {
    const [declared = "", name, ...rest] = field.trim().split(/\s+/);
    const type = scalarDeclaredAs(declared);
    if (!type || name === undefined || rest.length > 0) return undefined;
    fields.push({ name, type });
  }
  return { kind: "rows", fields };
}

function typeOfLiteral(value: string): ValueType | undefined {
  const arrayOf = /^(?:new\s*(\w+|\([^()]*\))\s*\[0?\]|(?:System\.)?Array\.Empty<([^<>]+)>\(\)$)/.exec(value);
  if (arrayOf) return parseType(`${arrayOf[1] ?? arrayOf[2]}[]`);

  const items = /^new\s*\[\]\s*\{([^{}]*)\}$/.exec(value)?.[1]?.split(",").filter((item) =>
    item.trim() !== ""
  );
  const types = new Set((items ?? [value]).map((item) => scalarOfLiteral(item.trim())));
  if (types.has(undefined)) return undefined;
  const element = (["string", "bool", "double", "long", "int"] as const).find((type) => types.has(type));
  return element && { kind: items ? "array" : "scalar", element };
}

function scalarOfLiteral(value: string): ScalarType | undefined {
  if (/^("+|[sS]tring\.Empty)$/.test(value)) return "string";
  if (/^(true|false)$/.test(value)) return "bool";
  if (/^[-+]?\d[\d_]*$/.test(value)) {
    return Math.abs(Number(value.replaceAll("_", ""))) < 2 ** 31 ? "int" : "long";
  }
  if (/^[-+]?\d[\d_]*L$/i.test(value)) return "long";
  return /^([-+]?[\d_.]+(e[-+]?\d+)?d?|double\.\w+)$/i.test(value) ? "double" : undefined;
}

function scalarDeclaredAs(text: string): ScalarType | undefined {
  return (Object.keys(SCALAR_TYPES) as ScalarType[]).find((type) => SCALAR_TYPES[type] === text);
}
