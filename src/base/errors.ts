// deno-lint-ignore verbatim-module-syntax -- a JSON module cannot be imported as a type
import codes from "../../contracts/errors.json" with { type: "json" };

export type ErrorCode = keyof typeof codes;

/** What a failed call did to the document. The last two arise only with other projects' plugins. */
export type Outcome =
  | "not_started"
  | "rolled_back"
  | "committed"
  | "running"
  | "unknown"
  | "partial"
  | "reported_error";

/** Who found the fault. "node" is the error schemas' word for the server. */
export type Source = "node" | "transport" | "plugin";

export interface CallErrorOptions {
  outcome?: Outcome;
  source?: Source;
  /** The receipt and API notes that came with a plugin's error. */
  attachments?: Record<string, unknown>;
  /** The index of the batch step that failed. */
  step?: number | undefined;
  /** The plugin's exception with its stack, which a traced call gets. */
  exception?: string | undefined;
}

/** A failure meant for the caller. Its message names the cause and the next step. */
export class CallError extends Error {
  /** Without a host prefix. A plugin may send a code that this server does not know. */
  readonly code: string;
  readonly outcome: Outcome;
  readonly source: Source;
  readonly attachments: Record<string, unknown>;
  readonly step: number | undefined;
  readonly exception: string | undefined;

  constructor(code: ErrorCode | { pluginCode: string }, message: string, options: CallErrorOptions = {}) {
    super(message);
    this.code = typeof code === "string" ? code : code.pluginCode;
    this.outcome = options.outcome ?? "not_started";
    this.source = options.source ?? "node";
    this.attachments = options.attachments ?? {};
    this.step = options.step;
    this.exception = options.exception;
  }

  /** The same failure, told or judged differently. */
  revised(change: { message?: string; outcome?: Outcome; step?: number }): CallError {
    const { message = this.message, outcome = this.outcome, step = this.step } = change;
    const { code, source, attachments, exception } = this;
    return new CallError({ pluginCode: code }, message, { outcome, source, attachments, step, exception });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
