import { messageOf } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { setLogLevel } from "../base/log.ts";
import { printError, printLine } from "../base/output.ts";
import { newOperationId } from "../calls/audit.ts";
import { Session } from "../calls/session.ts";
import { UsageError } from "../config/settings.ts";
import { LOCAL_TOOLS } from "../tools/local_tools.ts";
import type { Invocation } from "./arguments.ts";
import { picturePath, savePictures } from "./call/pictures.ts";

/** Runs one tool. The result is the first line of stdout, and a receipt or the pictures' paths follow as lines of JSON. */
export async function run({ operands, flags, settings: loadSettings }: Invocation): Promise<number> {
  const [tool, json = "{}", ...extra] = operands;
  if (tool === undefined || extra.length > 0) {
    throw new UsageError(
      "Usage: cadbridge call <tool> [json]. Quote the JSON as one argument, or give - to read it from stdin. " +
        '"cadbridge tools" lists the tools.',
    );
  }
  const args = parseArguments(json === "-" ? await readInput() : json);
  const settings = loadSettings();
  const chosenPath = flags.picture === undefined ? undefined : picturePath(flags.picture, settings);
  // The audit line is for a log. In a terminal it would only repeat what the user sees.
  setLogLevel(settings.logLevel === "info" && Deno.stderr.isTerminal() ? "warn" : settings.logLevel);

  const options = { signal: new AbortController().signal, operationId: newOperationId() };
  const { text, images = [], attachments = {}, failure } = await new Session(settings, LOCAL_TOOLS)
    .call(tool, args, options);
  if (failure) {
    if (!Deno.stdout.isTerminal()) printLine(JSON.stringify(failure));
    if (Deno.stdout.isTerminal() || Deno.stderr.isTerminal()) {
      printError([text, ...linesOf(attachments)].join("\n"));
    }
    return 1;
  }
  printLine([text, ...linesOf(attachments)].join("\n"));
  if (images.length === 0) {
    if (chosenPath) printError(`${tool} gave no picture, so ${chosenPath} was not written.`);
    return 0;
  }
  try {
    printLine(JSON.stringify({ images: savePictures(images, chosenPath, settings.home) }));
    return 0;
  } catch (error) {
    printError(`${tool} succeeded, but its picture could not be saved: ${messageOf(error)}`);
    return 1;
  }
}

function linesOf(attachments: JsonObject): string[] {
  return Object.entries(attachments).map(([key, value]) => JSON.stringify({ [key]: value }));
}

async function readInput(): Promise<string> {
  const bytes = await new Response(Deno.stdin.readable).arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError("The arguments on stdin are not UTF-8 text. Save or pipe them as UTF-8.");
  }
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
