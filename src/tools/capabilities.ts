import { version } from "../../generated/version.ts";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import { nearestNames } from "../base/names.ts";
import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import { allowsTool } from "../config/enforce.ts";
import { isEnabled } from "../config/toolsets.ts";
import type { Contract } from "../contracts/contract.ts";
import { findContract } from "../contracts/registry.ts";
import { summaries } from "../contracts/summaries.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { searchCommands } from "../knowledge/search/commands.ts";

interface LiveTable {
  about: JsonObject;
  /** Undefined when no host answered. */
  methods?: Set<unknown>;
  foreign?: boolean | undefined;
}

/** describe_capabilities: the contracts say what each command is, and the host's own table whether it is there. */
export async function run(call: ToolCall): Promise<ToolResult> {
  const contracts = summaries
    .filter((summary) =>
      summary.host === call.contract.host && isEnabled(summary, call.settings) &&
      allowsTool(summary, call.settings)
    )
    .flatMap(({ name }) => findContract(name) ?? []);
  const table = await liveTable(call);
  const brief = (contract: Contract) => ({
    name: contract.name,
    read_only: contract.effect === "read",
    unavailable: whyUnavailable(contract, table),
  });

  const query = String(call.args.command ?? "").trim().toLowerCase();
  if (!query) {
    const rows = contracts.map(brief);
    const commands = rows.filter((row) => !row.unavailable);
    const unavailable: Record<string, string[]> = {};
    for (const row of rows) if (row.unavailable) (unavailable[row.unavailable] ??= []).push(row.name);
    return jsonResult({
      ...table.about,
      server_version: version,
      command_count: commands.length,
      commands,
      unavailable,
    });
  }

  const words = query.split(/[\s,]+/).filter(Boolean);
  const named = words.flatMap((word) => contracts.find(({ name }) => name === word) ?? []);
  if (named.length === words.length) {
    return jsonResult({ commands: named.map((contract) => ({ ...brief(contract), ...inFull(contract) })) });
  }
  const matches = searchCommands(query, contracts);
  if (matches.length === 0) {
    const nearest = nearestNames(query, contracts.map(({ name }) => name), 3).join(", ");
    throw new CallError("NOT_FOUND", `No command matches ${quote(query)}. Closest names: ${nearest}.`);
  }
  // The best match comes whole, which most often saves a second call.
  return jsonResult({
    commands: matches.map((contract, rank) => ({
      ...brief(contract),
      ...(rank === 0 ? inFull(contract) : { description: contract.description }),
    })),
  });
}

function inFull({ description, details, standalone, arguments: schema }: Contract): JsonObject {
  const withoutNoise = JSON.stringify(
    schema,
    (key, value) =>
      key === "x-publish" || (key === "additionalProperties" && value === false) ? undefined : value,
  );
  return { description, details, only_step: standalone, params: JSON.parse(withoutNoise) };
}

async function liveTable(call: ToolCall): Promise<LiveTable> {
  try {
    const { value, foreign } = await call.send({ method: call.contract.name, params: {} });
    const { commands, command_count: _count, ...about } = isObject(value) ? value : {} as JsonObject;
    const methods = new Set(Array.isArray(commands) ? commands.map((command) => command?.name) : []);
    return { about, methods, foreign };
  } catch (error) {
    if (!(error instanceof CallError) || error.code === "CANCELLED") throw error;
    return { about: { no_host: error.message } };
  }
}

function whyUnavailable(contract: Contract, { methods, foreign }: LiveTable): string | undefined {
  const answeredHere = contract.local !== undefined && contract.method === undefined &&
    contract.effect === "read";
  if (!methods || answeredHere || methods.has(foreign ? contract.name : contract.method ?? contract.name)) {
    return undefined;
  }
  if (foreign) return "needs the cadbridge plugin";
  return contract.live ? `needs live ${HOSTS[contract.host].product}` : "needs a newer plugin";
}
