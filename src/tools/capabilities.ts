import { version } from "../../generated/version.ts";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import type { Contract } from "../contracts/contract.ts";
import { isWhereArgument, whereSchema } from "../contracts/where.ts";
import { HOSTS } from "../hosts/hosts.ts";
import {
  commandsOf,
  finderFor,
  firstSentence,
  offersFor,
  USUAL_RESULTS,
  wayByScript,
} from "../knowledge/offers.ts";
import type { Skill } from "../knowledge/skills/skill.ts";
import { csvNote, toolFor, usageView } from "../knowledge/skills/views.ts";

interface LiveTable {
  about: JsonObject;
  /** Undefined when no host answered. */
  methods?: Set<unknown>;
  foreign?: boolean | undefined;
}

/** describe_capabilities: the contracts say what each command is, and the host's own table whether it is there. */
export async function run(call: ToolCall): Promise<ToolResult> {
  const { settings, contract: { host } } = call;
  const contracts = commandsOf(settings, host);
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

  const inFull = describer();
  const words = [...new Set(query.split(/[\s,]+/).filter(Boolean))];
  const named = words.flatMap((word) => contracts.find(({ name }) => name === word) ?? []);
  const others = words.filter((word) => !named.some(({ name }) => name === word));
  const namedSkills = skillsCalled(others, call);
  const unknown = others.filter((word) => !namedSkills.some(({ name }) => name.toLowerCase() === word));
  // One wrong name in a list does not turn the rest into words to search for.
  const isList = query.includes(",") && unknown.length < words.length / 2;
  if (unknown.length === 0 || isList) {
    return jsonResult({
      commands: named.map((contract) => ({ ...brief(contract), ...inFull(contract) })),
      ...(namedSkills.length > 0 && { skills: namedSkills.map(usageView), ...aboutRunning(namedSkills) }),
      ...(unknown.length > 0 && { unknown_names: unknown }),
    });
  }
  const offers = finderFor(settings, host).find(String(call.args.command)).offers.slice(0, USUAL_RESULTS);
  // The best match comes whole, which most often saves a second call.
  const commands = offers.flatMap(({ contract }, rank) =>
    contract
      ? {
        ...brief(contract),
        ...(rank === 0 ? inFull(contract) : { description: firstSentence(contract.description) }),
      }
      : []
  );
  const skills = offers.flatMap(({ skill }, rank) => skill ? (rank === 0 ? usageView : mention)(skill) : []);
  if (offers.length === 0) return jsonResult({ commands, next: wayByScript(host) });
  const best = offers[0]?.skill;
  return jsonResult(
    best ? { skills, commands, ...aboutRunning([best]) } : { commands, ...(skills.length > 0 && { skills }) },
  );
}

function skillsCalled(names: string[], { settings, contract: { host } }: ToolCall): Skill[] {
  const offers = names.length > 0 ? offersFor(settings, host) : [];
  return names.flatMap((name) => offers.find(({ skill }) => skill?.name.toLowerCase() === name)?.skill ?? []);
}

function mention(skill: Skill): JsonObject {
  return { name: skill.name, description: skill.description, run_with: toolFor(skill) };
}

/** Said once for all the skills of a reply. */
function aboutRunning(skills: Skill[]): JsonObject {
  return Object.assign(
    { next: "Give {skill, params} to run_with, or to rhino_execute as a step of rhino_batch." },
    ...skills.map(csvNote),
  );
}

/** Describes the commands of one reply, in which the selector is spelt out only once. */
function describer(): (contract: Contract) => JsonObject {
  let hasSpeltOut = false;
  function selector({ description }: JsonObject): JsonObject {
    if (description !== whereSchema().description) return { type: "object", description };
    const text = hasSpeltOut ? "As where above" : description;
    hasSpeltOut = true;
    return { type: "object", description: text };
  }
  function withoutNoise(key: string, value: unknown): unknown {
    if (isWhereArgument(key) && isObject(value)) return selector(value);
    return key === "x-publish" || (key === "additionalProperties" && value === false) ? undefined : value;
  }
  return ({ description, details, standalone, arguments: schema }) => ({
    description,
    details,
    only_step: standalone,
    params: JSON.parse(JSON.stringify(schema, withoutNoise)),
  });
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
