import { version } from "./generated/version.ts";
import { finishDeferred } from "./src/base/deferred.ts";
import { flushLog } from "./src/base/log.ts";
import { printError, printLine } from "./src/base/output.ts";
import { type Invocation, parseInvocation } from "./src/cli/arguments.ts";
import { UsageError } from "./src/config/settings.ts";

const COMMANDS = new Map<string, () => Promise<{ run(invocation: Invocation): Promise<number> }>>([
  ["serve", () => import("./src/cli/serve.ts")],
  ["call", () => import("./src/cli/call.ts")],
  ["tools", () => import("./src/cli/tools.ts")],
  ["skills", () => import("./src/cli/skills.ts")],
  ["doctor", () => import("./src/cli/doctor.ts")],
  ["install", () => import("./src/cli/install.ts")],
  ["uninstall", () => import("./src/cli/uninstall.ts")],
  ["selftest", () => import("./src/cli/selftest.ts")],
  ["help", () => import("./src/cli/help.ts")],
]);

async function main(): Promise<number> {
  try {
    const invocation = parseInvocation(Deno.args);
    if (invocation.flags.version) {
      printLine(`cadbridge ${version}`);
      return 0;
    }
    const load = COMMANDS.get(invocation.command);
    if (!load) {
      throw new UsageError(`Unknown command "${invocation.command}". "cadbridge --help" lists them.`);
    }
    return await (await load()).run(invocation);
  } catch (error) {
    // What reads the output has had enough, as "head" does.
    if (error instanceof Deno.errors.BrokenPipe) return 1;
    if (!(error instanceof UsageError)) throw error;
    printError(error.message);
    return 2;
  }
}

const exitCode = await main();
await finishDeferred();
await flushLog();
Deno.exit(exitCode);
