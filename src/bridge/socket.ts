import { after } from "../base/deadlines.ts";
import { CallError, type ErrorCode, messageOf } from "../base/errors.ts";
import { FrameTooLarge } from "../base/framing.ts";

export interface Patience {
  connectMs: number;
  replyMs: number;
  signal?: AbortSignal | undefined;
}

export function connect(port: number, timeoutMs: number): Promise<Deno.TcpConn> {
  return new Promise((resolve, reject) => {
    const fail = (code: ErrorCode, message: string) =>
      reject(new CallError(code, message, { source: "transport" }));
    let late = false;
    const cancelDeadline = after(timeoutMs, () => {
      late = true;
      fail("CONNECTION_TIMEOUT", `Port ${port} did not accept a connection in ${timeoutMs} ms.`);
    });
    Deno.connect({ hostname: "127.0.0.1", port }).then(
      (connection) => late ? close(connection) : resolve(connection),
      (error) => fail("CONNECTION_FAILED", `Cannot connect to port ${port}: ${messageOf(error)}.`),
    ).then(cancelDeadline);
  });
}

export function close(connection: Deno.Conn): void {
  try {
    connection.close();
  } catch {
    // A timeout or a cancel closed it first.
  }
}

/**
 * Sends bytes and waits for `receive`. A timeout or a cancel closes the connection. Whatever fails once
 * sending has begun has an unknown outcome.
 */
export async function roundTrip<T>(
  connection: Deno.Conn,
  request: Uint8Array,
  receive: () => Promise<T>,
  { replyMs, signal }: Patience,
): Promise<T> {
  if (signal?.aborted) throw new CallError("CANCELLED", "The call was cancelled before it was sent.");
  let interruption: CallError | undefined;
  function interrupt(error: CallError): void {
    interruption = error;
    close(connection);
  }
  const onAbort = () =>
    interrupt(new CallError("CANCELLED", "The call was cancelled.", { outcome: "unknown" }));
  const cancelDeadline = after(
    replyMs,
    () => interrupt(lost("COMMAND_TIMEOUT", `No reply came in ${replyMs / 1000} s.`)),
  );
  signal?.addEventListener("abort", onAbort);
  try {
    for (let rest = request; rest.length > 0;) rest = rest.subarray(await connection.write(rest));
    return await receive();
  } catch (error) {
    throw interruption ??
      (error instanceof FrameTooLarge
        ? lost("RESPONSE_TOO_LARGE", "The reply exceeds the frame limit. Ask for less.")
        : lost("TRANSPORT_ERROR", `No valid reply came from the plugin: ${messageOf(error).slice(0, 200)}.`));
  } finally {
    cancelDeadline();
    signal?.removeEventListener("abort", onAbort);
  }
}

function lost(
  code: "COMMAND_TIMEOUT" | "RESPONSE_TOO_LARGE" | "TRANSPORT_ERROR",
  message: string,
): CallError {
  return new CallError(code, message, { source: "transport", outcome: "unknown" });
}
