import assert from "node:assert/strict";
import { recordPaths } from "../../../src/bridge/records.ts";
import { makeHome } from "../../support/session.ts";

Deno.test("recordPaths() sees a new record at once, also within one tick of the folder's clock", () => {
  for (const age of [0, 60_000]) {
    using home = makeHome();
    const date = new Date(Date.now() - age);
    const list = () => recordPaths(home.path, { fresh: false });
    Deno.utimeSync(home.path, date, date);
    assert.deepEqual(list(), []);
    Deno.writeTextFileSync(`${home.path}/new.JSON`, "{}");
    if (age === 0) Deno.utimeSync(home.path, date, date);
    assert.deepEqual(list(), [`${home.path}/new.JSON`]);
  }
});
