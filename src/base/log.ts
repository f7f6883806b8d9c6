// JSON lines on stderr. Writing never blocks, since a client need not read that stream.
const LEVELS = ["debug", "info", "warn", "error"] as const;
export type LogLevel = typeof LEVELS[number];

const MAX_PENDING_CHARACTERS = 1 << 20;
const FLUSH_TIMEOUT_MS = 200;

let threshold = LEVELS.indexOf("info");
let pending = "";
let writing: Promise<void> | undefined;

export function setLogLevel(level: LogLevel): void {
  threshold = LEVELS.indexOf(level);
}

export function isLogged(level: LogLevel): boolean {
  return LEVELS.indexOf(level) >= threshold;
}

export function log(level: LogLevel, message: string, fields: Record<string, unknown> = {}): void {
  if (!isLogged(level) || pending.length > MAX_PENDING_CHARACTERS) return;
  pending += JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }) + "\n";
  writing ??= drain();
}

/** Gives what is still unwritten a moment to leave before the process exits. */
export function flushLog(): Promise<unknown> {
  return Promise.race([writing, new Promise((resolve) => setTimeout(resolve, FLUSH_TIMEOUT_MS))]);
}

async function drain(): Promise<void> {
  try {
    while (pending) {
      let bytes = new TextEncoder().encode(pending);
      pending = "";
      while (bytes.length > 0) bytes = bytes.subarray(await Deno.stderr.write(bytes));
    }
  } catch {
    // Nobody is listening, and the log is no reason to stop serving.
  }
  writing = undefined;
}
