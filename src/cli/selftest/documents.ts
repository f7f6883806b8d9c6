// What the runner must know of each host's document.
import { existsSync } from "node:fs";
import type { JsonObject } from "../../base/json.ts";
import { findContract } from "../../contracts/registry.ts";
import type { Host } from "../../hosts/hosts.ts";
import { MODEL_SPACE } from "./civil_stage.ts";
import type { Reply, Stage } from "./scenario.ts";

interface Inspection {
  /** Why the scenarios must not run here, unless nothing of the user's is at stake. */
  objection: string | undefined;
  /** The commands that this host lacks, each with the reason. */
  unavailable: Map<string, string>;
}

/** Gives a call's result, or undefined if it failed. */
type Attempt = (command: string, args?: JsonObject) => Promise<Reply>;

interface DocumentCare {
  inspect(stage: Stage, path: string | undefined): Promise<Inspection>;
  /** Empties the document after a scenario that used these commands. */
  clear(attempt: Attempt, commands: string[]): Promise<void>;
}

export const DOCUMENTS: Record<Host, DocumentCare> = {
  rhino: { inspect: inspectModel, clear: clearModel },
  // Its scenarios erase what they drew, in an order that Civil 3D survives.
  civil3d: { inspect: inspectDrawing, clear: () => Promise.resolve() },
};

async function inspectDrawing({ call, headless }: Stage, path: string | undefined): Promise<Inspection> {
  const code =
    `return new { named = Document.IsNamedDrawing, objects = ${MODEL_SPACE}.Cast<ObjectId>().Count() };`;
  const { named, objects } = await call("civil3d_query", { code });
  const isSaved = headless ? path && existsSync(path) : named;
  const objection = isSaved
    ? `"${path}" is a saved drawing`
    : objects > 0
    ? "the drawing has objects in it"
    : undefined;
  return { objection, unavailable: new Map() };
}

async function inspectModel({ call, headless }: Stage, path: string | undefined): Promise<Inspection> {
  const byReason = Object.entries<string[]>((await call("describe_capabilities")).unavailable);
  const unavailable = new Map(byReason.flatMap(([reason, names]) => names.map((name) => [name, reason])));
  return { objection: await findObjection(), unavailable };

  async function findObjection(): Promise<string | undefined> {
    if (path && existsSync(path)) return `"${path}" is a saved model`;
    const { total_matching: objects } = await call("get_objects", { ...EVERY_OBJECT, limit: 1 });
    if (objects > 0) return "the model has objects in it";
    const canvas = headless || unavailable.has("gh_get_document_info")
      ? {}
      : await call("gh_get_document_info");
    return canvas.object_count > 0 ? "the Grasshopper canvas has objects on it" : undefined;
  }
}

const EVERY_OBJECT = { include_hidden: true, include_geometry: false };

async function clearModel(attempt: Attempt, commands: string[]): Promise<void> {
  if (commands.some((command) => findContract(command)?.toolsets[0] === "grasshopper")) {
    await attempt("gh_clear_canvas");
  }
  for (const { id, locked, visible } of (await attempt("get_layers")).layers) {
    if (locked || !visible) await attempt("update_layer", { guid: id, locked: false, visible: true });
  }
  await attempt("delete_object", { all: true });
  // What is hidden or locked is still there.
  for (const { id } of (await attempt("get_objects", { ...EVERY_OBJECT, limit: 200 }))?.objects ?? []) {
    await attempt("update_object_attributes", { id, visible: true, locked: false });
    await attempt("delete_object", { id });
  }
}
