import { version } from "../../generated/version.ts";
import { CallError } from "../base/errors.ts";
import { type JsonObject, quote } from "../base/json.ts";
import { type Instance, instanceStatus } from "../bridge/instance.ts";
import { findInstance, notRunning } from "../bridge/router.ts";
import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import { guideTopics, readGuide } from "../knowledge/guides.ts";
import type { HostOffer } from "../knowledge/offers.ts";
import { findSkill, loadCatalogue } from "../knowledge/skills/catalogue.ts";
import { pageOf } from "../knowledge/skills/paging.ts";
import type { Skill } from "../knowledge/skills/skill.ts";
import { skillsFolder } from "../knowledge/skills/user_skills.ts";
import { cardView, fullView, listRow } from "../knowledge/skills/views.ts";

const DEFAULT_LIMIT = 20;
const DEFAULT_SEARCH_LIMIT = 8;
const WARNINGS_BESIDE_A_LIST = 3;
const ABOUT_ARGUMENTS =
  'describe_capabilities {command: "a,b"} gives the arguments of any of these, without code.';

interface SkillsArguments {
  action?: string;
  query?: string;
  category?: string;
  skillName?: string;
  view?: "full" | "card";
  includeCode?: boolean;
  topic?: string;
  assembly?: string;
  namespace?: string;
  instanceId?: string;
  cursor?: string;
  limit?: number;
}

/** civil3d_skills and rhino_skills. Only api_lookup needs a running host. */
export function run(call: ToolCall): ToolResult | Promise<ToolResult> {
  const { settings, contract: { host } } = call;
  const args: SkillsArguments = call.args;
  switch (args.action) {
    case "list":
    case "search":
      return browse(call, args);
    case "get": {
      const skill = findSkill(settings, host, needed(args, "skillName"));
      const { view, includeCode = true } = args;
      return jsonResult(view === "card" ? cardView(skill) : fullView(skill, { includeCode }));
    }
    case "guide":
      return { text: readGuide(host, args.topic) };
    case "status":
      return status(call, args);
    case "api_lookup": {
      const { assembly, namespace, limit, instanceId } = args;
      const params = { query: needed(args, "query"), assembly, namespace, limit };
      return call.send({ method: "apiLookup", params, instanceId });
    }
    default:
      throw new CallError("INVALID_INPUT", "action must be list, search, get, guide, status or api_lookup.");
  }
}

async function browse(call: ToolCall, args: SkillsArguments): Promise<ToolResult> {
  const searching = args.action === "search";
  const { action, category, cursor, limit = searching ? DEFAULT_SEARCH_LIMIT : DEFAULT_LIMIT } = args;
  const { skills, warnings } = loadCatalogue(call.settings, call.contract.host);
  const isWanted = inCategory(skills, category);
  // A query given with "list" filters it, rather than being dropped.
  const query = searching ? needed(args, "query") : args.query?.trim();
  const { rows, remarks } = query
    ? await search(call, query, ({ skill }) => skill ? isWanted(skill) : searching && !category)
    : { rows: skills.filter(isWanted).map(listRow), remarks: {} };
  const { items, ...paging } = pageOf(rows, [action, rows.map(({ name }) => name)], { cursor, limit });
  return jsonResult({
    count: items.length,
    [searching ? "results" : "skills"]: items,
    returned: items.length,
    ...paging,
    ...remarks,
    ...(rows.length === 0 && { categories: categoriesOf(skills) }),
    ...(warnings.length > 0 &&
      { warnings: warnings.slice(0, WARNINGS_BESIDE_A_LIST), warningCount: warnings.length }),
  });
}

async function search(
  { settings, contract: { host } }: ToolCall,
  query: string,
  isWanted: (offer: HostOffer) => boolean,
): Promise<{ rows: JsonObject[]; remarks: JsonObject }> {
  const { commandsOf, finderFor, firstSentence, wayByScript } = await import("../knowledge/offers.ts");
  const { offers, partial } = finderFor(settings, host).find(query, isWanted);
  const rows = offers.map(({ name, description, writes, skill, contract }) =>
    skill ? listRow(skill) : {
      name,
      kind: "command",
      description: firstSentence(description),
      requires_write: writes,
      ...(contract.live && { requires_live: true }),
    }
  );
  const canDescribe = commandsOf(settings, host).some(({ local }) => local === "capabilities");
  const next = offers.length === 0 ? wayByScript(host) : canDescribe ? ABOUT_ARGUMENTS : undefined;
  return { rows, remarks: { ...(partial && { partial: true, ...partial }), next } };
}

function inCategory(skills: readonly Skill[], category: string | undefined): (skill: Skill) => boolean {
  if (!category) return () => true;
  const matches = (skill: Skill) => skill.category.toLowerCase() === category.toLowerCase();
  if (skills.some(matches)) return matches;
  throw new CallError(
    "INVALID_INPUT",
    `No category is called ${quote(category)}. Choose from ${categoriesOf(skills).join(", ")}.`,
  );
}

function categoriesOf(skills: readonly Skill[]): string[] {
  return [...new Set(skills.map(({ category }) => category))].sort();
}

async function status({ settings, session, contract }: ToolCall, args: SkillsArguments): Promise<ToolResult> {
  const { instanceId, cursor, limit = DEFAULT_LIMIT } = args;
  const { host } = contract;
  const survey = await session.bridge.discovery.survey(host, { fresh: true });
  const instances = instanceId === undefined
    ? survey.instances
    : [findInstance(survey.instances, instanceId)];
  const { skills, warnings } = loadCatalogue(settings, host);
  const all = [...instances.length === 0 ? [notRunning(host, survey).message] : [], ...warnings];
  const { items, total, nextCursor } = pageOf(all, all, { cursor, limit });
  return jsonResult({
    server: {
      name: "cadbridge",
      version,
      skillsDirectory: skillsFolder(settings.home),
      skillCount: skills.length,
      runByNameCount: skills.filter(({ obstacle }) => obstacle === undefined).length,
    },
    instances: instances.map(describeInstance),
    warnings: items,
    ...(total > items.length && { warningCount: total, nextCursor }),
    guide: `${contract.name} {action: "guide", topic}: ${guideTopics(host).join(", ")}`,
  });
}

/** With the fields that cad_status leaves out while they are unremarkable. */
function describeInstance(instance: Instance): JsonObject {
  const summary = instanceStatus(instance);
  const { startedAtUtc, build, activeDrawingKnown, operationInProgress, queueDepth } = instance.health;
  const { executionBackend, features, authorized, tokenRequired } = instance.health;
  return {
    ...{ startedAtUtc, activeDrawingKnown, operationInProgress, queueDepth, executionBackend, features },
    ...{ authorized, tokenRequired, pluginBuild: build },
    buildMatchesServer: instance.connector.isOurs && summary.version === version,
    ...summary,
  };
}

function needed(args: SkillsArguments, key: "query" | "skillName"): string {
  const value = args[key]?.trim();
  if (value) return value;
  throw new CallError("INVALID_INPUT", `The action ${args.action} needs "${key}".`);
}
