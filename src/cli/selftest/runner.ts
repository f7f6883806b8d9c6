import { messageOf } from "../../base/errors.ts";
import { isObject, type JsonObject, tryParse } from "../../base/json.ts";
import { type Instance, isHeadless, toDrawing } from "../../bridge/instance.ts";
import { newOperationId } from "../../calls/audit.ts";
import type { Session } from "../../calls/session.ts";
import type { ToolResult } from "../../calls/tool.ts";
import { HOSTS } from "../../hosts/hosts.ts";
import { DOCUMENTS } from "./documents.ts";
import { type Reply, type Scenario, Skipped, type Stage } from "./scenario.ts";
import type { CallRecord, Verdict } from "./verdict.ts";

// deno-lint-ignore no-control-regex
const COLOR_CODE = /\u001b\[\d+m/g;

/** Plays scenarios on one host, through the same path as a client's calls. */
export class Runner {
  readonly #session: Session;
  readonly #instance: Instance;
  readonly #stage: Stage;
  readonly #called = new Set<unknown>();
  #calls: CallRecord[] = [];
  #unavailable = new Map<string, string>();
  /** The document that was found empty. */
  #fingerprint: string | undefined;
  #strayed = false;

  constructor(session: Session, instance: Instance, folder: string) {
    this.#session = session;
    this.#instance = instance;
    this.#fingerprint = toDrawing(instance.health.activeDrawing)?.fingerprintGuid;
    this.#stage = {
      headless: isHeadless(instance),
      folder,
      result: async (command, args) => {
        const result = await this.#send(command, args);
        if (result.failure) throw new Error(result.text);
        return result;
      },
      call: async (command, args) => {
        const { text } = await this.#stage.result(command, args);
        const parsed = tryParse(text);
        return parsed === undefined ? text : parsed;
      },
      refused: async (command, args) => {
        const { failure, text } = await this.#send(command, args);
        if (!failure) throw new Error(`${command} should have failed, but gave ${text.slice(0, 200)}`);
        return failure.error;
      },
    };
  }

  /** Whether the host left the empty document. Nothing is sent from then on, since the new one is the user's. */
  get strayed(): boolean {
    return this.#strayed;
  }

  checkCompiler(): Promise<Verdict> {
    const { host } = this.#instance;
    const compile = () => this.#stage.call(`${host}_query`, { code: "return 1;", checkOnly: true });
    return this.#judge(`link: ${host} compiler`, compile);
  }

  /** No scenario may be played unless this has passed without an objection. */
  async checkDocument(): Promise<{ verdict: Verdict; objection: string | undefined }> {
    let objection: string | undefined;
    const verdict = await this.#judge(`link: ${this.#instance.host} read`, async () => {
      const path = toDrawing(this.#instance.health.activeDrawing)?.databaseFilename;
      const found = await DOCUMENTS[this.#instance.host].inspect(this.#stage, path);
      [objection, this.#unavailable] = [found.objection, found.unavailable];
    });
    return { verdict, objection };
  }

  async play({ name, commands, live, headless, run }: Scenario): Promise<Verdict> {
    const lacking = commands.find((command) => this.#unavailable.get(command));
    if (lacking) return { name, status: "skipped", reason: `${lacking} ${this.#unavailable.get(lacking)}` };
    if (live && this.#stage.headless) {
      return { name, status: "skipped", reason: `needs live ${HOSTS[this.#instance.host].product}` };
    }
    if (headless && !this.#stage.headless) {
      return { name, status: "skipped", reason: "needs the headless host" };
    }
    this.#called.clear();
    const verdict = await this.#judge(name, async () => {
      await run(this.#stage);
      const unused = commands.filter((command) => !this.#called.has(command));
      if (unused.length > 0) throw new Error(`It never called ${unused.join(", ")}`);
    });
    const attempt = async (command: string, args?: JsonObject) => (await this.#send(command, args)).value;
    await DOCUMENTS[this.#instance.host].clear(attempt, commands).catch(() => {});
    if (!this.#strayed) return verdict;

    // The last answers may have come from the user's document, so none of their text is kept.
    const calls = this.#calls.map(({ exception: _, ...call }) => call);
    return { name, status: "failed", reason: "The host closed or went to another document", calls };
  }

  async #judge(name: string, work: () => Promise<unknown>): Promise<Verdict> {
    this.#calls = [];
    try {
      await work();
      return { name, status: "passed" };
    } catch (error) {
      const reason = messageOf(error).replace(COLOR_CODE, "");
      if (error instanceof Skipped) return { name, status: "skipped", reason };
      return { name, status: "failed", reason, calls: [...this.#calls] };
    }
  }

  async #send(command: string, args: JsonObject = {}): Promise<ToolResult> {
    const { discovery, router } = this.#session.bridge;
    const { instances } = await discovery.survey(this.#instance.host);
    this.#strayed ||= !instances.some(({ instanceId }) => instanceId === this.#instance.instanceId);
    if (this.#strayed) throw new Error("The host is no longer in the empty document");
    this.#called.add(command);
    for (const step of Array.isArray(args.steps) ? args.steps : []) {
      if (isObject(step)) this.#called.add(step.command);
    }
    const options = { signal: new AbortController().signal, operationId: newOperationId(), trace: true };
    const result = await this.#session.call(command, JSON.parse(JSON.stringify(args)), options);
    this.#calls.push({
      command,
      ...typeof args.skill === "string" && { skill: args.skill },
      ...result.failure && { error: (result.failure.error as Reply).code, exception: result.exception },
    });
    const fingerprint = router.drawingOf(this.#instance)?.fingerprintGuid ?? this.#fingerprint;
    // Where Rhino keeps the old name, a Save As also ends in another document.
    if (["open_document", "save_document"].includes(command) && !result.failure) {
      this.#fingerprint = fingerprint;
    }
    this.#strayed ||= fingerprint !== (this.#fingerprint ??= fingerprint) ||
      result.attachments?.notice !== undefined;
    return result;
  }
}
