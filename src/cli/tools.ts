import { allowsTool } from "../config/enforce.ts";
import { isEnabled } from "../config/toolsets.ts";
import type { Contract, Schema } from "../contracts/contract.ts";
import { findContract } from "../contracts/registry.ts";
import { summaries } from "../contracts/summaries.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { searchEveryHost } from "../knowledge/offers.ts";
import type { Invocation } from "./arguments.ts";
import { browse, columns } from "./browse.ts";

/** Every command that `call` would accept with the same settings, whether or not a client sees it listed. */
export function run(invocation: Invocation): Promise<number> {
  const settings = invocation.settings();
  const entries = summaries.filter((summary) => isEnabled(summary, settings) && allowsTool(summary, settings))
    .flatMap(({ name }) => findContract(name) ?? []);
  return Promise.resolve(browse({
    entries,
    groupOf: ({ toolsets }) => toolsets.join(", "),
    tagsOf: ({ effect, live, host }) => [
      ...effect === "read" ? [] : ["writes"],
      ...live ? [`needs live ${HOSTS[host].product}`] : [],
    ],
    search: (
      words,
    ) => [
      ...new Set(
        searchEveryHost(settings, words, ({ skill }) => !skill).flatMap(({ contract }) => contract ?? []),
      ),
    ],
    describe,
    toJson: (
      { name, description, toolsets, effect, live = false, details, arguments: schema },
      { whole },
    ) => ({
      ...{ name, description, toolsets, effect, live },
      ...(whole && { details, arguments: schema }),
    }),
  }, invocation));
}

function describe({ name, details = "", arguments: schema }: Contract): string[] {
  const rows = argumentRows(schema, "");
  return rows.length === 0
    ? [details, `Run: cadbridge call ${name}`]
    : [details, `Arguments:\n${columns(rows)}`, `Run: cadbridge call ${name} '{...}'`];
}

/** A row for each argument, and below it those of its members. */
function argumentRows(schema: Schema, indent: string): [string, string][] {
  const { properties = {}, required = [] } = schema.items ?? schema;
  return Object.entries(properties).flatMap(([name, member]): [string, string][] => {
    const facts = [
      typeOf(member),
      ...required.includes(name) ? ["required"] : [],
      ...member.default === undefined ? [] : [`default ${JSON.stringify(member.default)}`],
    ];
    const text = [facts.join(", "), member.description].filter(Boolean).join(". ");
    return [[indent + name, text], ...argumentRows(member, `${indent}  `)];
  });
}

function typeOf({ type = "any", enum: choices, items, minItems, maxItems }: Schema): string {
  if (choices) return choices.join(" | ");
  if (type !== "array" || !items) return [type].flat().join(" or ");
  const item = typeOf(items);
  const length = minItems !== undefined && minItems === maxItems ? minItems : "";
  return `${item.includes(" ") ? `(${item})` : item}[${length}]`;
}
