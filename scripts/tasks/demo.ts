// Usage: scripts/demo [model.3dm or site.xml]. Builds, then works through the executable and leaves the results in dist/demo.
import { existsSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { messageOf } from "../../src/base/errors.ts";
import { printError, printLine } from "../../src/base/output.ts";
import { HOSTS } from "../../src/hosts/hosts.ts";
import { makeHome, startHeadless, startServer } from "../../tests/support/programs.ts";
import { inProject } from "../lib/project.ts";
import { build } from "./build.ts";
import { addPavilion } from "./demo/model.ts";
import { designSite, reportOnSite } from "./demo/site.ts";
import { TimedClient } from "./demo/timed_client.ts";

const OUTPUT = inProject("dist/demo");

/** `output` is a path to which the job adds an ending for each file that it makes. */
type Job = (cad: TimedClient, output: string) => Promise<void>;

/** With a home of its own, the server can find no host but the one started here. A user's file is only copied. */
async function play(job: Job, name: string, original?: string): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const home = cleanup.use(makeHome()).path;
  if (original) Deno.writeFileSync(join(home, name), Deno.readFileSync(original));
  cleanup.adopt(await startHeadless(home, join(home, name)), async (host) => void await host.stop());
  const { client } = cleanup.adopt(await startServer(home), (server) => server.client.close());
  printLine(`\n${original ? `A copy of ${original}` : `A new ${name}`}, through MCP\n`);
  await job(new TimedClient(client), join(OUTPUT, `${parse(name).name}-demo`));
}

async function demo(given: string | undefined): Promise<void> {
  if (given && !existsSync(given)) throw new Error(`Cannot open "${given}": there is no such file`);
  printLine("Building the server and the headless host");
  await build(["server", "headless"]);
  Deno.mkdirSync(OUTPUT, { recursive: true });
  if (given) {
    return await play(
      HOSTS.civil3d.headless.fileName.test(given) ? reportOnSite : addPavilion,
      basename(given),
      given,
    );
  }
  await play(addPavilion, "pavilion.3dm");
  await play(designSite, "site.xml");
}

try {
  // "deno task" moves to the project's folder, and leaves the caller's in INIT_CWD.
  await demo(Deno.args[0] && resolve(Deno.env.get("INIT_CWD") ?? ".", Deno.args[0]));
} catch (error) {
  printError(messageOf(error));
  Deno.exitCode = 1;
}
