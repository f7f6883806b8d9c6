import { version } from "./generated/version.ts";
import { finishDeferred } from "./src/base/deferred.ts";
import { flushLog } from "./src/base/log.ts";
import { printError, printLine } from "./src/base/output.ts";
import { type Invocation, parseInvocation } from "./src/cli/arguments.ts";
import { HELP } from "./src/cli/help.ts";
import { UsageError } from "./src/config/settings.ts";

const COMMANDS = new Map<string, () => Promise<{ run(invocation: Invocation): Promise<number> }>>([
  ["serve", () => import("./src/cli/serve.ts")],
  ["call", () => import("./src/cli/call.ts")],
  ["doctor", () => import("./src/cli/doctor.ts")],
  ["install", () => import("./src/cli/install.ts")],
  ["uninstall", () => import("./src/cli/uninstall.ts")],
  ["selftest", () => import("./src/cli/selftest.ts")],
]);

async function main(): Promise<number> {
  try {
    const invocation = parseInvocation(Deno.args);
    if (invocation.flags.help || invocation.flags.version) {
      printLine(invocation.flags.help ? HELP : `cadbridge ${version}`);
      return 0;
    }
    const load = COMMANDS.get(invocation.command);
    if (!load) {
      throw new UsageError(`Unknown command "${invocation.command}". "cadbridge --help" lists them.`);
    }
    return await (await load()).run(invocation);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printError(error.message);
    return 2;
  }
}

const exitCode = await main();
await finishDeferred();
await flushLog();
Deno.exit(exitCode);
