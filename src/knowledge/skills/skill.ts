import type { Verification } from "../../contracts/contract.ts";
import type { Host } from "../../hosts/hosts.ts";

/** Each type as clients see it, and as a template declares it. */
export const SCALAR_TYPES = {
  "string": "string",
  "int": "int",
  "long": "long",
  "double": "double",
  "bool": "bool",
  "number|string": "object",
} as const;
export type ScalarType = keyof typeof SCALAR_TYPES;

export interface RowField {
  name: string;
  type: ScalarType;
}

export type ValueType =
  | { kind: "scalar" | "array"; element: ScalarType }
  | { kind: "rows"; fields: RowField[] }
  | { kind: "where" };

/** Where a template declares a parameter; `start` and `end` enclose the default value. */
export interface Declaration {
  type: ValueType;
  start: number;
  end: number;
}

export interface Parameter {
  name: string;
  /** As the front matter spells it. The declaration decides which values are accepted. */
  type: string;
  required: boolean;
  /** It says what to act on. With it and its like unset, the skill acts on everything. */
  targets: boolean;
  description: string | undefined;
  declaration: Declaration | undefined;
}

export interface Skill {
  host: Host;
  origin: "shipped" | "user";
  name: string;
  category: string;
  description: string;
  requiresWrite: boolean;
  /** A headless host cannot run it. */
  requiresLive: boolean;
  /** It reads or writes a file, which a policy that confines folders cannot follow. */
  usesFiles: boolean;
  verified: Verification | undefined;
  aliases: string[];
  workflowTags: string[];
  testedCivilVersion: string | undefined;
  validationSummary: string | undefined;
  parameters: Parameter[];
  /** The template with its includes appended; empty when the file has none. */
  code: string;
  /** The helper files that the template itself names. */
  includes: string[];
  /** The Markdown on either side of the template's fence. */
  notes: { before: string; after: string };
  /** Why the skill can be read but not run by name. */
  obstacle: string | undefined;
  /** Lines that were passed over, none of which affects what the skill does. */
  remarks: { line: number; message: string }[];
}

export class SkillFileError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.name = "SkillFileError";
    this.line = line;
  }
}

export function typeName(type: ValueType): string {
  if (type.kind === "rows" || type.kind === "where") return type.kind;
  return type.kind === "array" ? `${type.element.replace(/.*\|.*/, "($&)")}[]` : type.element;
}
