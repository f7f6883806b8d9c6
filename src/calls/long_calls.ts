import { jsonResult, type ToolResult } from "./tool.ts";

const MAX_KEPT = 256;

interface LongCall {
  tool: string;
  result: Promise<ToolResult>;
  cancel(): void;
}

/** Calls that outlast a client's patience. Each goes on behind a handle, which cad_status waits on or cancels. */
export class LongCalls {
  readonly #calls = new Map<string, LongCall>();

  /** Keeps a call that is still running, and returns its handle. */
  detach(operationId: string, call: LongCall): ToolResult {
    this.#calls.set(operationId, call);
    const [oldest] = this.#calls.keys();
    if (oldest !== undefined && this.#calls.size > MAX_KEPT) this.#calls.delete(oldest);
    return handle(operationId, call.tool);
  }

  /** The call's own result if it ends in time, else its handle again. Undefined for an id that has no handle. */
  follow(
    operationId: string,
    { waitMs, cancel }: { waitMs: number; cancel: boolean },
  ): Promise<ToolResult> | undefined {
    const call = this.#calls.get(operationId);
    if (!call) return undefined;
    if (cancel) call.cancel();
    let timer: ReturnType<typeof setTimeout>;
    const late = new Promise<ToolResult>((resolve) => {
      timer = setTimeout(() => resolve(handle(operationId, call.tool)), waitMs);
    });
    return Promise.race([call.result, late]).finally(() => clearTimeout(timer));
  }
}

function handle(operationId: string, tool: string): ToolResult {
  return jsonResult({
    outcome: "running",
    operationId,
    next: `${tool} is still running. Do not send it again: cad_status {operationId} waits for its result, ` +
      "and with cancel:true stops it.",
  });
}
