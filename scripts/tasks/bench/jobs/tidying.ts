import type { Client } from "@modelcontextprotocol/sdk/client";
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Reply } from "../../../../src/cli/selftest/scenario.ts";
import { callJson } from "../../../../tests/support/programs.ts";
import { type MeteredClient, runSkill } from "./metered_client.ts";

/** Adds known faults to the open model: two surplus copies, a speck, two empty layers and unnamed objects. */
export async function makeMess(client: Client): Promise<void> {
  const post = (x: number) => ({
    type: "CYLINDER",
    layer: "Posts",
    params: { radius: 1, height: 9 },
    translation: [x, 0, 0],
  });
  const speck = { type: "LINE", layer: "Posts", params: { start: [0, 0, 0], end: [0.005, 0, 0] } };
  for (const name of ["Posts", "Old::Sketches"]) await callJson(client, "create_layer", { name });
  await callJson(client, "create_objects", { objects: [...[0, 5, 5, 10, 10].map(post), speck] });
  await callJson(client, "save_document");
}

/** Audit the model, put right what was found, and save a copy. */
export async function tidyModel(cad: MeteredClient, folder: string): Promise<void> {
  await cad.call("cad_status");
  const { object_count: before, meta_data: { path: original } } = await cad.call("get_document_summary");
  const originalBytes = Deno.readFileSync(original);
  const checks = ["find_duplicates", "delete_duplicates", "find_bad_objects"];
  await cad.findSkills("rhino_skills", "audit for duplicates and bad objects", ...checks);
  const chores = ["purge_empty_layers", "number_objects"];
  await cad.findSkills("rhino_skills", "remove empty layers and name unnamed objects", ...chores);
  const duplicates = await cad.call("rhino_query", { skill: "find_duplicates" });
  const bad = await cad.call("rhino_query", { skill: "find_bad_objects" });
  assert.deepEqual([duplicates.surplus, bad.counts.tiny], [2, 1]);

  const speck = bad.problems.items.find(({ problem }: Reply) => problem === "tiny");
  const [, , { deleted }, { renamed }] = await cad.batch([
    { command: "delete_object", params: { id: speck.id } },
    runSkill("rhino_execute", "delete_duplicates"),
    runSkill("rhino_execute", "purge_empty_layers"),
    runSkill("rhino_execute", "number_objects", { layer: "Posts", prefix: "Post ", onlyUnnamed: true }),
  ]);
  assert.deepEqual([deleted.total, renamed.total], [2, 3]);
  assert.equal((await cad.call("get_document_summary")).object_count, before - 3);

  const path = join(folder, "tidy.3dm");
  const { bytes } = await cad.call("save_document", { path, copy: true });
  assert.equal(Deno.statSync(path).size, bytes);
  assert.deepEqual(Deno.readFileSync(original), originalBytes);
}
