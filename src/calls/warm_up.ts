// A client connects seconds before its first call. That time goes to what would make the call slow.
import { type Instance, isHeadless } from "../bridge/instance.ts";
import type { WireRequest } from "../bridge/messages.ts";
import { patienceForQuestion } from "../bridge/patience.ts";
import { exchange } from "../bridge/wire.ts";
import { servedHosts } from "../config/toolsets.ts";
import { findContract } from "../contracts/registry.ts";
import { findViolation } from "../contracts/validate.ts";
import type { Host } from "../hosts/hosts.ts";
import { loadCrypto, newOperationId } from "./audit.ts";
import type { Session } from "./session.ts";

const USUAL_FIRST_TOOLS = [
  "cad_status",
  "get_document_summary",
  "get_objects",
  "create_object",
  "rhino_query",
  "civil3d_query",
];

const SCRIPT: WireRequest = {
  method: "executeCode",
  params: {
    code: 'return new[] { 1.5 }.Where(x => x > 0).Select(x => new { Name = $"{x}", x }).ToList();',
    readOnly: true,
  },
};

/** Reads whose answers are dropped. A live program gets none, since they would interrupt its user. */
const REHEARSALS: Record<Host, WireRequest[]> = {
  rhino: [
    { method: "get_objects", params: { limit: 1 } },
    { method: "get_document_summary", params: {} },
    SCRIPT,
  ],
  civil3d: [SCRIPT],
};

/** Compiled and not run. Skills share their helpers and their part of the API, so one prepares the compiler for all. */
const TYPICAL_SKILL: Record<Host, string> = { rhino: "area_schedule", civil3d: "list_alignments" };

/** It goes round the router, which would take each rehearsal for a document that the caller has seen. */
export async function warmUp(session: Session, signal: AbortSignal): Promise<void> {
  // A plugin starts to load its compiler at the first request.
  const hosts = servedHosts(session.settings).map(async (host) => {
    const { instances } = await session.bridge.discovery.surveyOwn(host);
    await Promise.all(instances.filter(isHeadless).map((instance) => rehearse(instance, session, signal)));
  });
  await Promise.allSettled([...hosts, loadTools(session, signal)]);
}

async function rehearse(instance: Instance, session: Session, signal: AbortSignal): Promise<void> {
  const { host } = instance;
  const send = ({ method, params }: WireRequest) =>
    exchange(instance, { method, params }, { ...patienceForQuestion(session.settings), signal });
  for (const request of REHEARSALS[host]) await send(request);

  const args = { skill: TYPICAL_SKILL[host], checkOnly: true };
  const check = session.accept(`${host}_query`, args, { signal, operationId: newOperationId() });
  await send(await session.requestFor(check));
}

async function loadTools(session: Session, signal: AbortSignal): Promise<void> {
  const { settings } = session;
  const contracts = USUAL_FIRST_TOOLS.flatMap((name) => findContract(name) ?? []);
  const steps: (() => unknown)[] = [
    ...contracts.flatMap((contract) => [
      () => findViolation({}, contract.arguments),
      () => findViolation({}, contract.response),
      () => session.localToolOf(contract),
    ]),
    loadCrypto,
    () => import("../knowledge/skills/bind.ts"),
    ...servedHosts(settings).map((host) => async () =>
      (await import("../knowledge/skills/catalogue.ts")).loadCatalogue(settings, host)
    ),
  ];
  for (const step of steps) {
    // A real request goes first.
    await new Promise((resolve) => setTimeout(resolve, 0));
    if (signal.aborted) return;
    await step();
  }
}
