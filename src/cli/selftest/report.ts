import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { version } from "../../../generated/version.ts";
import { isOnShare } from "../../base/disk.ts";
import { messageOf } from "../../base/errors.ts";
import { exists, replaceFile } from "../../base/files.ts";
import { isObject, type JsonObject, tryParse } from "../../base/json.ts";
import { type Instance, instanceStatus, toDrawing } from "../../bridge/instance.ts";
import { ask } from "../../bridge/wire.ts";
import { thisEnvironment } from "../../config/environment.ts";
import { UsageError } from "../../config/settings.ts";
import { readStartFailures } from "../doctor/start_failures.ts";
import { lastName, personalNames, redact } from "./redact.ts";
import { firstFailure, totalsOf, type Verdict } from "./verdict.ts";

const KIND = "cadbridge-selftest";
const PATIENCE = { connectMs: 5000, replyMs: 10_000 };

/** Every member whose text is not ours alone. */
const FREE_TEXT = new Set(["reason", "exception", "stopped", "folder", "context"]);

/** How far a run has come. */
export interface Progress {
  verdicts: Verdict[];
  /** Why the run ended early or, in a file that it never got to rewrite, where it was. */
  stopped?: string | undefined;
}

/** The file that a user attaches to a bug. It is rewritten at every step, so that a run which hangs leaves one too. */
export class Report {
  readonly path: string;
  readonly #startedAtUtc = new Date().toISOString();
  readonly #secrets = new Set(personalNames(thisEnvironment()));
  readonly #hosts = new Map<string, JsonObject>();
  readonly #startFailures: JsonObject[];

  constructor(path: string, home: string) {
    this.#startFailures = readStartFailures([home, tmpdir()]);
    this.path = resolve(path);
    const objection = isOnShare(this.path)
      ? "it is on a network share"
      : !exists(dirname(this.path))
      ? "its folder does not exist"
      : exists(this.path) && !isReport(this.path) && "it exists, and is no earlier report";
    if (objection) throw this.#refusal(objection);
  }

  /** Asks each host what it has loaded by now. One that has closed keeps its last answer. */
  async observe(instances: readonly Instance[]): Promise<void> {
    for (const instance of instances) {
      this.#secrets.add(instance.token ?? "");
      this.#secrets.add(lastName(toDrawing(instance.health.activeDrawing)?.databaseFilename ?? ""));
      const { host, product, headless = false, version } = instanceStatus(instance);
      const loaded = await ask(instance, "getDiagnostics", {}, PATIENCE).catch(() =>
        this.#hosts.get(instance.host)
      );
      this.#hosts.set(instance.host, { host, product, headless, version, ...loaded });
    }
  }

  save({ verdicts, stopped }: Progress): void {
    const content = {
      kind: KIND,
      schemaVersion: 1,
      startedAtUtc: this.#startedAtUtc,
      server: { version, runtime: `Deno ${Deno.version.deno}`, platform: Deno.build.target },
      ...totalsOf(verdicts),
      firstFailure: firstFailure(verdicts),
      stopped,
      hosts: [...this.#hosts.values()],
      startFailures: this.#startFailures,
      scenarios: verdicts,
    };
    const redacting = (key: string, value: unknown) =>
      FREE_TEXT.has(key) && typeof value === "string" ? redact(value, this.#secrets) : value;
    try {
      replaceFile(this.path, new TextEncoder().encode(`${JSON.stringify(content, redacting, 2)}\n`), 0o644);
    } catch (error) {
      throw this.#refusal(messageOf(error));
    }
  }

  #refusal(reason: string): UsageError {
    return new UsageError(`Cannot write the report to ${this.path}: ${reason}. Give --report another file.`);
  }
}

function isReport(path: string): boolean {
  try {
    const content = tryParse(Deno.readTextFileSync(path));
    return isObject(content) && content.kind === KIND;
  } catch {
    return false;
  }
}
