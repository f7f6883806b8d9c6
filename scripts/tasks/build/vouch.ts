// "deno compile" takes any file for its runtime. Given a full Deno, it reports success and yields Deno itself.
import { isDeepStrictEqual } from "node:util";
import { isObject, tryParse } from "../../../src/base/json.ts";
import { printError } from "../../../src/base/output.ts";
import { projectVersion } from "../../lib/project.ts";
import { attempt } from "../../lib/run.ts";
import { type Platform, thisPlatform } from "./platform.ts";

const TIME_LIMIT_MS = 120_000;

const GRANTED = ["net to 127.0.0.1", "read", "write", "env"];

/** Runs a newly compiled file, and deletes it unless it is this cadbridge with the product's permissions. */
export async function vouchFor(executable: string, platform: Platform = thisPlatform()): Promise<void> {
  const fault = platform === thisPlatform() ? await faultWhenRun(executable) : faultOfForeign(platform);
  if (!fault) return;
  Deno.removeSync(executable);
  throw new Error(`Cannot build ${executable}: ${fault}`);
}

async function faultWhenRun(executable: string): Promise<string | undefined> {
  const home = Deno.makeTempDirSync({ prefix: "cadbridge-build-" });
  const env = {
    SystemRoot: Deno.env.get("SystemRoot") ?? "",
    HOME: home,
    USERPROFILE: home,
    CADBRIDGE_FALLBACK_PORTS: "0",
  };
  const options = { cwd: home, clearEnv: true, env, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
  const { stdout, output } = await attempt(executable, ["doctor", "--json"], options)
    .finally(() => Deno.removeSync(home, { recursive: true }));

  const report = tryParse(stdout);
  if (!isObject(report) || report.version !== projectVersion() || !isObject(report.permissions)) {
    return `it does not run as cadbridge. If DENORT_BIN is set, it must name denort, not deno. It printed:\n${output}`;
  }
  const granted = Object.entries(report.permissions).filter(([, given]) => given).map(([name]) => name);
  return isDeepStrictEqual(granted, GRANTED) ? undefined : `it is granted ${granted.join(", ")}`;
}

function faultOfForeign(platform: Platform): string | undefined {
  if (Deno.env.get("DENORT_BIN")) {
    return `what DENORT_BIN yields cannot be run here. Unset it, or build on ${platform}`;
  }
  printError(`The executable for ${platform} is compiled, but cannot be run here.`);
  return undefined;
}
