import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { figures } from "../figures.ts";
import type { Scenario } from "../scenario.ts";

export const scenarios: Scenario[] = [{
  name: "live: Save As moves the document, and opening it again discards its changes",
  commands: ["save_document", "open_document"],
  live: true,
  last: true,
  async run(stage) {
    const { call, refused, folder } = stage;
    const { make, count } = figures(stage);
    const [first, second] = [join(folder, "first.3dm"), join(folder, "second.3dm")];
    await call("save_document", { path: first });
    const firstBytes = Deno.readFileSync(first);
    await make("POINT", { x: 1 });
    await call("save_document", { path: second });
    await make("POINT", { x: 2 });
    const { path } = await call("save_document");
    assert.equal(basename(path), "second.3dm");
    assert.deepEqual(Deno.readFileSync(first), firstBytes);

    await make("POINT", { x: 3 });
    const reopening = { path, discard_changes: true };
    if (Deno.build.os === "darwin") {
      assert.equal((await refused("open_document", reopening)).outcome, "not_started");
      assert.equal(await count(), 3);
    } else {
      await call("open_document", reopening);
      assert.equal(await count(), 2);
    }
  },
}];
