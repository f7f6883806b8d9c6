// save_document and open_document exist on more than one host, so the host must be settled before the instance.
import { CallError } from "../base/errors.ts";
import { type Host, HOSTS } from "../hosts/hosts.ts";
import type { Bridge } from "./bridge.ts";
import type { Survey } from "./discovery.ts";
import { isHeadless } from "./instance.ts";
import { findInstance, listed, type Router } from "./router.ts";

export interface Destination {
  host: Host;
  instanceId?: string | undefined;
}

/** What a call says about where it belongs. */
export interface Clues {
  instanceId?: string | undefined;
  path?: string | undefined;
}

/** The instance named, else the host for the path's kind of file, else the chosen host, else the only one able. */
export async function chooseDestination(
  bridge: Bridge,
  hosts: readonly [Host, ...Host[]],
  { instanceId, path = "" }: Clues,
): Promise<Destination> {
  const { discovery, router } = bridge;
  const surveyAll = () => Promise.all(hosts.map((host) => surveyFor(bridge, host)));
  if (instanceId !== undefined) {
    return findInstance((await surveyAll()).flatMap(({ instances }) => instances), instanceId);
  }
  const hostOfPath = hosts.find((each) => HOSTS[each].headless.fileName.test(path));
  const host = hostOfPath ?? hosts.find((each) => each === router.chosenHost) ??
    evidentHost(await surveyAll(), router) ?? hosts[0];
  if (liveHandlesFiles(host)) return { host };

  // With no choice made, a live program that could only refuse is no rival to a headless one.
  const { instances } = await discovery.survey(host);
  const [headless, ...more] = instances.filter(isHeadless);
  // A launched host is always there, so only the name of its kind of file shows that it is meant.
  const isMeant = !headless?.isLaunched || hostOfPath !== undefined;
  const standsAlone = isMeant && more.length === 0 && instances.length > 1 &&
    !router.chosenAmong(host, instances);
  return { host, instanceId: standsAlone ? headless?.instanceId : undefined };
}

function liveHandlesFiles(host: Host): boolean {
  return HOSTS[host].liveFileAdvice === undefined;
}

// Where only our headless host can serve, other plugins' ports are not worth waiting for.
async function surveyFor({ discovery }: Bridge, host: Host): Promise<Survey & { host: Host }> {
  return {
    host,
    ...await (liveHandlesFiles(host) ? discovery.survey(host, { fresh: true }) : discovery.surveyOwn(host)),
  };
}

/** A launcher has a host of each kind, so those are no rivals to the host in use. */
function evidentHost(all: (Survey & { host: Host })[], router: Router): Host | undefined {
  const surveys = all.map((survey) => ({
    ...survey,
    instances: survey.instances.filter((instance) => !router.isSpare(instance)),
  }));
  const inUse = surveys.find(({ host, instances }) => host === router.hostInUse && instances.length > 0);
  const others = all.filter(({ host }) => host !== inUse?.host);
  const onlyLaunched = others.every(({ instances, faults }) =>
    faults.length === 0 && instances.every(({ isLaunched }) => isLaunched)
  );
  return inUse && onlyLaunched ? inUse.host : onlyAbleHost(surveys);
}

function onlyAbleHost(surveys: (Survey & { host: Host })[]): Host | undefined {
  const ableIn = ({ host, instances }: typeof surveys[number]) =>
    liveHandlesFiles(host) ? instances : instances.filter(isHeadless);
  // One that is slow to answer may be the one that the caller means.
  const able = surveys.filter((survey) => ableIn(survey).length > 0 || survey.faults.length > 0);
  // With none, a running program at least says what to do instead.
  if (able.length <= 1) return (able[0] ?? surveys.find(({ instances }) => instances.length > 0))?.host;

  const choices = able.map((survey) =>
    `${HOSTS[survey.host].product}: ${listed(ableIn(survey)) || "one that does not answer"}`
  );
  throw new CallError(
    "INSTANCE_SELECTION_REQUIRED",
    `More than one program could be meant. ${choices.join(". ")}. Give instanceId.`,
  );
}
