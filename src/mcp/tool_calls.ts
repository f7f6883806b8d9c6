import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import { after } from "../base/deadlines.ts";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { newOperationId } from "../calls/audit.ts";
import { failureResult } from "../calls/failure.ts";
import { Session } from "../calls/session.ts";
import type { ToolResult } from "../calls/tool.ts";
import { warmUp } from "../calls/warm_up.ts";
import type { Settings } from "../config/settings.ts";
import { findContract } from "../contracts/registry.ts";
import { LOCAL_TOOLS } from "../tools/local_tools.ts";
import { isId, metaOf } from "./messages.ts";
import { render } from "./render.ts";
import type { Caller } from "./requests.ts";

const TRACE_KEY = "cadbridge/trace";
/** A second way to ask for the same, with a run id. */
const BENCHMARK_KEY = "civil3d-mcp/benchmark";
const PROGRESS_STEPS = 10;

/** tools/call as MCP needs it: progress, cancelling, a handle before the client gives up, and a bounded size. */
export class ToolCalls {
  readonly #session: Session;
  readonly #writes = new Set<AbortController>();
  #warmingUp: AbortController | undefined;

  constructor(settings: Settings) {
    this.#session = new Session(settings, LOCAL_TOOLS);
  }

  /** Prepares for the first call, which ends it. */
  warmUp(): Promise<void> {
    this.#warmingUp = new AbortController();
    return warmUp(this.#session, this.#warmingUp.signal);
  }

  async call(params: JsonObject, caller: Caller): Promise<CallToolResult> {
    this.#warmingUp?.abort();
    const name = String(params.name);
    const meta = metaOf(params);
    const operationId = newOperationId();
    const contract = findContract(name);
    const benchmark = meta[BENCHMARK_KEY];
    const benchmarked = isObject(benchmark) && benchmark.enabled === true;
    if (benchmarked && !/^run-[0-9a-f]{32}$/.test(String(benchmark.run_id))) {
      const error = new CallError(
        "INVALID_BENCHMARK_METADATA",
        'run_id must be "run-" and 32 lowercase hex digits.',
      );
      return render(failureResult(error, { contract, action: undefined, operationId }));
    }

    const { control } = caller;
    const cancel = () => control.abort();
    if (contract?.effect !== "read") this.#writes.add(control);
    const startedAt = performance.now();
    const trace = benchmarked || meta[TRACE_KEY] === true;
    const result = this.#session.call(name, params.arguments, { signal: control.signal, operationId, trace })
      .finally(() => this.#writes.delete(control));

    // cad_status is how a handle is followed, so it must not return one of its own.
    const early = await (name === "cad_status" ? result : this.#await(result, meta.progressToken, caller));
    const answer = early ?? this.#session.longCalls.detach(operationId, { tool: name, result, cancel });
    const rendered = render(this.#session.longTexts.fit(answer), { picturesFirst: !contract?.local });
    if (!trace) return rendered;
    const stages = { ...answer.trace, totalMs: performance.now() - startedAt };
    return {
      ...rendered,
      _meta: benchmarked
        ? { [BENCHMARK_KEY]: { run_id: benchmark.run_id, ...stages } }
        : { [TRACE_KEY]: stages },
    };
  }

  /** Newest first, so that stopping a running write does not let a queued one start. */
  cancelWrites(): void {
    for (const control of [...this.#writes].reverse()) control.abort();
  }

  /** The result, or undefined once it is time for a handle. */
  #await(
    result: Promise<ToolResult>,
    progressToken: unknown,
    caller: Caller,
  ): Promise<ToolResult | undefined> {
    const stepSeconds = this.#session.settings.handleAfterSeconds / PROGRESS_STEPS;
    return new Promise((resolve) => {
      let cancelStep = after(stepSeconds * 1000, () => reach(1));
      function reach(step: number): void {
        if (step === PROGRESS_STEPS) return resolve(undefined);
        cancelStep = after(stepSeconds * 1000, () => reach(step + 1));
        if (!isId(progressToken)) return;
        const message = `Still working after ${Math.round(step * stepSeconds)} s`;
        caller.notify("notifications/progress", { progressToken, progress: step, message });
      }
      result.then((value) => {
        cancelStep();
        resolve(value);
      });
    });
  }
}
