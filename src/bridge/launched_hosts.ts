// The hosts that `cadbridge-headless --mcp` runs for this server alone. They publish no record.
import { CallError } from "../base/errors.ts";
import type { Launcher } from "../config/launcher.ts";
import type { Settings } from "../config/settings.ts";
import type { Host } from "../hosts/hosts.ts";
import type { Instance } from "./instance.ts";
import { type EndpointRecord, toRecord } from "./records.ts";
import { ask } from "./wire.ts";

/** A host that has just died may still be named, until the launcher sees it gone. */
const TRIES = 20;
const PAUSE_MS = 100;

/** Has the launcher start the host, or restore one that has died, and waits until `probe` finds it. */
export async function findLaunchedHost(
  launcher: Launcher,
  host: Host,
  { connectTimeoutMs, saveTimeoutMs }: Settings,
  probe: (record: EndpointRecord) => Promise<Instance | undefined>,
): Promise<Instance> {
  for (let tried = 0; tried < TRIES; tried++) {
    // Starting takes as long as opening its file.
    const patience = { connectMs: connectTimeoutMs, replyMs: saveTimeoutMs };
    const record = toRecord(await ask(launcher, "startHost", { host }, patience).catch(launcherFault));
    const instance = record && await probe(record).catch(ignoreRefusal);
    if (instance) return { ...instance, isLaunched: true };
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  throw new CallError("TRANSPORT_ERROR", "The headless host does not answer. Restart your AI client.");
}

function launcherFault(error: CallError): never {
  if (error.source === "plugin") throw error;
  throw new CallError("TRANSPORT_ERROR", "cadbridge-headless has ended or is stuck. Restart your AI client.");
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof CallError) || error.code !== "CONNECTION_FAILED") throw error;
}
