// Usage: scripts/demo [model.3dm]. Builds, then edits a model through the executable and leaves the result in dist/demo.
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { messageOf } from "../../src/base/errors.ts";
import { printError, printLine } from "../../src/base/output.ts";
import { makeHome, startHeadless, startServer } from "../../tests/support/programs.ts";
import { inProject } from "../lib/project.ts";
import { build } from "./build.ts";
import { pavilion, type Summary } from "./demo/pavilion.ts";
import { TimedClient } from "./demo/timed_client.ts";

const OUTPUT = inProject("dist/demo");

async function edit(cad: TimedClient, name: string): Promise<void> {
  const summary = await cad.call<Summary>("get_document_summary");
  const { layers, columns, slabs } = pavilion(summary);
  for (const layer of layers) await cad.call("create_layer", layer);
  await cad.call("create_objects", { objects: columns });
  await cad.call("create_objects", { objects: slabs });
  await cad.call("undo");
  await cad.call("redo");
  const after = await cad.call<Summary>("get_document_summary");

  const [model, picture] = [join(OUTPUT, `${name}-demo.3dm`), join(OUTPUT, `${name}-demo.png`)];
  Deno.mkdirSync(OUTPUT, { recursive: true });
  const { note } = await cad.call<{ note?: string }>("save_document", { path: model, overwrite: true });
  const image = await cad.image("capture_viewport", { width: 1200, height: 750, zoom_to_fit: true });
  Deno.writeFileSync(picture, Buffer.from(image, "base64"));

  printLine(
    `\nObjects: ${summary.object_count} before, ${after.object_count} after. ${note ?? ""}`.trimEnd(),
  );
  printLine(`Model:   ${model}\nPicture: ${picture}`);
}

async function demo(given: string | undefined): Promise<void> {
  if (given && !existsSync(given)) throw new Error(`Cannot open "${given}": there is no such file`);
  printLine("Building the server and the headless host");
  await build(["server", "headless"]);

  // With a home of its own, the server can find no host but the one started here.
  await using cleanup = new AsyncDisposableStack();
  const home = cleanup.use(makeHome()).path;
  const model = given ?? join(home, "pavilion.3dm");
  cleanup.adopt(await startHeadless(home, model), async (host) => void await host.stop());
  const { client } = cleanup.adopt(await startServer(home), (server) => server.client.close());
  printLine(
    `Editing ${given ?? "a new model"} through ${(await client.listTools()).tools.length} MCP tools\n`,
  );
  await edit(new TimedClient(client), parse(model).name);
}

try {
  // "deno task" moves to the project's folder, and leaves the caller's in INIT_CWD.
  await demo(Deno.args[0] && resolve(Deno.env.get("INIT_CWD") ?? ".", Deno.args[0]));
} catch (error) {
  printError(messageOf(error));
  Deno.exitCode = 1;
}
