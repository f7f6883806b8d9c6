import { version } from "../../generated/version.ts";
import { CallError } from "../base/errors.ts";
import type { Survey } from "../bridge/discovery.ts";
import { type Instance, instanceStatus, isHeadless, toDrawing } from "../bridge/instance.ts";
import { type Lookup, lookUpOperation, type OperationReport } from "../bridge/operations.ts";
import { patienceForQuestion } from "../bridge/patience.ts";
import { findInstance, notRunning } from "../bridge/router.ts";
import { exchange, openEnvelope } from "../bridge/wire.ts";
import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import { servedHosts } from "../config/toolsets.ts";
import type { Host } from "../hosts/hosts.ts";

const DEFAULT_WAIT_SECONDS = 30;

interface StatusArguments {
  instanceId?: string;
  operationId?: string;
  idempotencyKey?: string;
  waitSeconds?: number;
  cancel?: boolean;
  cursor?: string;
}

/** cad_status. Nothing here goes through a host's queue. */
export async function run(call: ToolCall): Promise<ToolResult> {
  const args: StatusArguments = call.args;
  const { instanceId, operationId, idempotencyKey, cursor, cancel = false } = args;
  const asked = [operationId, idempotencyKey, cursor].filter((value) => value !== undefined);
  if (asked.length > 1) {
    throw new CallError("INVALID_INPUT", "Give only one of operationId, idempotencyKey and cursor.");
  }
  if (cancel && operationId === undefined && idempotencyKey === undefined) {
    throw new CallError(
      "INVALID_INPUT",
      "cancel needs the operationId or the idempotencyKey of what to stop.",
    );
  }

  const waitMs = Math.round((args.waitSeconds ?? DEFAULT_WAIT_SECONDS) * 1000);
  const { longTexts, longCalls } = call.session;
  const held = cursor !== undefined
    ? longTexts.fetch(cursor)
    : longCalls.follow(operationId ?? "", { waitMs, cancel });
  if (held) return held;

  const surveys = await surveyHosts(call);
  const running = surveys.flatMap(([, survey]) => survey.instances);
  const chosen = instanceId === undefined ? undefined : findInstance(running, instanceId);
  if (asked.length === 0) return list(call, surveys, chosen);
  const ours = (chosen ? [chosen] : running).filter(({ connector }) => connector.isOurs);
  return cursor !== undefined
    ? fetchMore(call, ours, cursor)
    : lookUp(call, ours, { operationId, idempotencyKey, waitMs, cancel });
}

function surveyHosts({ session, settings }: ToolCall): Promise<[Host, Survey][]> {
  return Promise.all(
    servedHosts(settings).map(async (
      host,
    ) => [host, await session.bridge.discovery.survey(host, { fresh: true })]),
  );
}

async function list(
  { settings, session: { bridge: { router } } }: ToolCall,
  surveys: [Host, Survey][],
  chosen?: Instance,
): Promise<ToolResult> {
  if (chosen) router.choose(chosen);
  const anyHeadless = surveys.some(([, { instances }]) => instances.some(isHeadless));
  const catalogue = anyHeadless ? await import("../knowledge/skills/catalogue.ts") : undefined;
  const instances = surveys.flatMap(([host, survey]) => {
    const target = router.defaultOf(host, survey.instances);
    return survey.instances.map((instance) => {
      // The caller now knows these documents, so writes to them are no surprise.
      router.observe({ instance, explicit: instance !== target }, toDrawing(instance.health.activeDrawing));
      const liveSkills = isHeadless(instance) ? catalogue?.skillsNeedingLive(settings, host) : undefined;
      return {
        ...instanceStatus(instance),
        ...(liveSkills?.length && { skillsNeedingLive: liveSkills }),
        ...(instance === target && survey.instances.length > 1 && { chosen: true }),
      };
    });
  });
  const missing = surveys.filter(([, { instances: found, faults }]) =>
    found.length === 0 && (instances.length === 0 || faults.length > 0)
  );
  const advice = missing.map(([host, survey]) => notRunning(host, survey).message);
  return jsonResult({ version, instances, ...(advice.length > 0 && { advice }) });
}

async function fetchMore(
  { settings, signal }: ToolCall,
  instances: Instance[],
  cursor: string,
): Promise<ToolResult> {
  const owner = instances.find(({ instanceId }) => cursor.startsWith(`${instanceId.slice(0, 8)}.`));
  if (!owner) throw new CallError("NOT_FOUND", "No running host holds that cursor. Read the data again.");
  const patience = { ...patienceForQuestion(settings), signal };
  return openEnvelope(await exchange(owner, { method: "fetchMore", params: { cursor } }, patience));
}

async function lookUp({ settings }: ToolCall, instances: Instance[], lookup: Lookup): Promise<ToolResult> {
  const answers = await Promise.allSettled(
    instances.map((instance) => lookUpOperation(instance, lookup, settings)),
  );
  const reports = answers.flatMap((answer) => answer.status === "fulfilled" ? [answer.value] : []);
  // Hosts share the journal, so one may know an earlier use of a key that another is running now.
  const report = reports.find(({ outcome }) => outcome === "running") ?? reports.sort(newestFirst)[0];
  if (report) {
    const { schemaVersion: _version, idempotencyKeySha256: _key, ...entry } = report.entry ?? {};
    const hostEnded = entry.instanceId !== undefined &&
      !instances.some(({ instanceId }) => instanceId === entry.instanceId);
    const note = hostEnded && report.outcome === "committed" && entry.saved !== true
      ? "The host that made it is not this one. If it has ended, the change is in the file only if that was saved afterwards."
      : undefined;
    return jsonResult({ operationId: report.operationId, outcome: report.outcome, ...entry, note });
  }
  const fault = answers.find((answer) => answer.status === "rejected" && answer.reason?.code !== "NOT_FOUND");
  if (fault?.status === "rejected") throw fault.reason;
  throw new CallError(
    "NOT_FOUND",
    instances.length === 0
      ? "Outcomes are kept by the cadbridge plugin, and none is running. Start the host, then ask again."
      : "No host has such a write in memory or in its journal: it never arrived, or it is older than the journal.",
  );
}

function newestFirst(a: OperationReport, b: OperationReport): number {
  return Date.parse(String(b.entry?.timeUtc)) - Date.parse(String(a.entry?.timeUtc));
}
