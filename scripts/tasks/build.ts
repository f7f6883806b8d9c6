// Usage: deno task build [server] [headless] [plugins] [--quick]. With no part named, all are built into dist/.
import { printError } from "../../src/base/output.ts";
import { inProject } from "../lib/project.ts";
import { buildHeadless, buildPlugins } from "./build/dotnet.ts";
import { findHostApi } from "./build/host_api.ts";
import { thisPlatform } from "./build/platform.ts";
import { buildServer } from "./build/server.ts";
import { generate } from "./generate.ts";

const PARTS = ["server", "headless", "plugins"];

export async function build(parts: string[] = PARTS, { quick = false } = {}): Promise<void> {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`Cannot build "${unknown}": the parts are ${PARTS.join(", ")}`);
  const options = { platform: thisPlatform(), output: inProject("dist"), quick };
  await generate();
  await Promise.all([
    parts.includes("server") && buildServer(options),
    parts.includes("headless") && buildHeadless(options),
  ]);
  if (!parts.includes("plugins")) return;
  const hostApi = await findHostApi();
  if (hostApi) return await buildPlugins(options, hostApi);
  printError(
    "Skipped the Rhino and Civil 3D plugins: the vendors' packages do not restore, and HostApiDir is not set.",
  );
}

if (import.meta.main) {
  const parts = Deno.args.filter((argument) => argument !== "--quick");
  await build(parts.length > 0 ? parts : PARTS, { quick: Deno.args.includes("--quick") });
}
