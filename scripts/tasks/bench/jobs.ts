// What whole jobs cost an AI client, replayed call by call through the MCP SDK. Each job asserts its result.
import type { Client } from "@modelcontextprotocol/sdk/client";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { printLine } from "../../../src/base/output.ts";
import { COMPILE_HOST_PROJECT, startCompileHost } from "../../../tests/support/compile_host.ts";
import { type HeadlessHost, makeHome, startHeadless, startServer } from "../../../tests/support/programs.ts";
import { inProject } from "../../lib/project.ts";
import { run } from "../../lib/run.ts";
import { findHostApi, hostApiEnvironment } from "../build/host_api.ts";
import { adaptSkill } from "./jobs/adapting.ts";
import { MeteredClient } from "./jobs/metered_client.ts";
import { modelBuilding } from "./jobs/modelling.ts";
import { makeMess, tidyModel } from "./jobs/tidying.ts";
import { printTable } from "./timing.ts";

const SAMPLE = inProject("../shared/samples/v4_example_file.3dm");

interface Job {
  name: string;
  serverArgs?: string[];
  startHost(home: string): Promise<HeadlessHost>;
  /** Not counted. */
  prepare?(client: Client): Promise<void>;
  play(cad: MeteredClient, folder: string): Promise<void>;
}

export default async function benchmarkJobs(): Promise<void> {
  const sample = existsSync(SAMPLE) ? SAMPLE : undefined;
  const jobs: Job[] = [
    { name: "Model a building", startHost: openModel, play: modelBuilding },
    {
      name: "The same with `--tools compact`",
      serverArgs: ["--tools", "compact"],
      startHost: openModel,
      play: modelBuilding,
    },
    {
      name: `Audit and tidy a ${sample ? "sample file" : "generated model"}`,
      startHost: (home) => openModel(home, sample),
      prepare: makeMess,
      play: tidyModel,
    },
    ...await civilJobs(),
  ];
  const rows = [];
  for (const job of jobs) rows.push([job.name, ...await costOf(job)]);
  printTable("Whole jobs", ["Job", "Calls", "Bytes sent", "Bytes of text received", "Pictures"], rows);
}

function openModel(home: string, source?: string): Promise<HeadlessHost> {
  const path = join(home, "model.3dm");
  if (source) Deno.writeFileSync(path, Deno.readFileSync(source));
  return startHeadless(home, path);
}

async function civilJobs(): Promise<Job[]> {
  const hostApi = await findHostApi();
  if (!hostApi) {
    printLine("The Civil 3D job is skipped: there are no reference assemblies.\n");
    return [];
  }
  const env = hostApiEnvironment(hostApi);
  await run("dotnet", ["build", `tests/dotnet/${COMPILE_HOST_PROJECT}`, "--verbosity", "quiet"], { env });
  return [{
    name: "Adapt and compile a Civil 3D skill",
    startHost: (home) => startCompileHost(home, hostApi.folder),
    play: adaptSkill,
  }];
}

async function costOf({ serverArgs, startHost, prepare, play }: Job): Promise<number[]> {
  using home = makeHome();
  const host = await startHost(home.path);
  await using _host = { [Symbol.asyncDispose]: async () => void await host.stop() };
  const { client } = await startServer(home.path, { args: serverArgs });
  await using _client = { [Symbol.asyncDispose]: () => client.close() };
  await prepare?.(client);
  const cad = new MeteredClient(client, (await client.listTools()).tools.map(({ name }) => name));
  await play(cad, home.path);
  return Object.values(cad.cost);
}
