// The selector that stands in for a list of ids, in commands and in skills alike.
import type { Schema } from "./contract.ts";
import { findContract } from "./registry.ts";

export function whereSchema(): Schema {
  return findContract("get_objects")?.arguments.properties?.where ?? {};
}

/** Its description says all that its members would, so those need not be spelt out for every command. */
export function isWhereArgument(name: string): boolean {
  return /(^|_)where$/.test(name);
}
