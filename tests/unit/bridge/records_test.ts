import assert from "node:assert/strict";
import { readRecords, recordPaths } from "../../../src/bridge/records.ts";
import { makeHome } from "../../support/programs.ts";

Deno.test("readRecords() keeps the valid records, whatever else lies in the folder", () => {
  using home = makeHome();
  const record = { schemaVersion: 1, instanceId: "AB", processId: 1, port: 2 };
  const files = {
    "good.JSON": record,
    "half.json.tmp": record,
    "port.json": { ...record, port: 0 },
    "list.json": [],
  };
  for (const [name, value] of Object.entries(files)) {
    Deno.writeTextFileSync(`${home.path}/${name}`, JSON.stringify(value));
  }
  assert.deepEqual(readRecords(recordPaths(home.path)).map(({ instanceId }) => instanceId), ["ab"]);
  assert.deepEqual(recordPaths(`${home.path}/missing`), []);
});
