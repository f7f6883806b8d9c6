import { messageOf } from "../base/errors.ts";
import { setLogLevel } from "../base/log.ts";
import { printError, printLine } from "../base/output.ts";
import { newOperationId } from "../calls/audit.ts";
import { Session } from "../calls/session.ts";
import { UsageError } from "../config/settings.ts";
import { LOCAL_TOOLS } from "../tools/local_tools.ts";
import type { Invocation } from "./arguments.ts";

/** Runs one tool. The result is the first line of stdout, and a receipt or a picture follows as a line of JSON. */
export async function run({ operands, settings: loadSettings }: Invocation): Promise<number> {
  Deno.permissions.revokeSync({ name: "write" });
  const [tool, json = "{}", ...extra] = operands;
  if (tool === undefined || extra.length > 0) {
    throw new UsageError(
      "Usage: cadbridge call <tool> [json]. Quote the JSON as one argument, or give - to read it from stdin.",
    );
  }
  const args = parseArguments(json === "-" ? await new Response(Deno.stdin.readable).text() : json);
  const settings = loadSettings();
  setLogLevel(settings.logLevel);

  const options = { signal: new AbortController().signal, operationId: newOperationId() };
  const { text, images, attachments, failure } = await new Session(settings, LOCAL_TOOLS).call(
    tool,
    args,
    options,
  );
  if (failure) {
    printError(text);
    printLine(JSON.stringify(failure));
    return 1;
  }
  printLine(text);
  for (const [key, value] of Object.entries({ ...attachments, ...(images?.length && { images }) })) {
    printLine(JSON.stringify({ [key]: value }));
  }
  return 0;
}

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(
      `The arguments are not JSON: ${messageOf(error)}. If the shell eats quotes, give - and pipe them in.`,
    );
  }
}
