import { printLine } from "../../../src/base/output.ts";
import { pavilion, type Summary } from "./pavilion.ts";
import type { TimedClient } from "./timed_client.ts";

export async function addPavilion(cad: TimedClient, output: string): Promise<void> {
  const summary = await cad.call<Summary>("get_document_summary");
  const { layers, columns, slabs } = pavilion(summary);
  for (const layer of layers) await cad.call("create_layer", layer);
  await cad.call("create_objects", { objects: columns });
  await cad.call("create_objects", { objects: slabs });
  await cad.call("undo");
  await cad.call("redo");
  const after = await cad.call<Summary>("get_document_summary");

  const [model, picture] = [`${output}.3dm`, `${output}.png`];
  const { note } = await cad.call<{ note?: string }>("save_document", { path: model, overwrite: true });
  await cad.savePicture(picture, "capture_viewport", { width: 1200, height: 750, zoom_to_fit: true });

  printLine(
    `\nObjects: ${summary.object_count} before, ${after.object_count} after. ${note ?? ""}`.trimEnd(),
  );
  printLine(`Model:   ${model}\nPicture: ${picture}`);
}
