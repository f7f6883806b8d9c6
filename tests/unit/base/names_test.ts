import assert from "node:assert/strict";
import { closeNames, didYouMean } from "../../../src/base/names.ts";

const NAMES = ["parent", "overwrite", "color", "count", "object_ids", "length", "x", "start_point"];

Deno.test("a slip, another spelling or a part of a name finds it", () => {
  const slips = { cuont: "count", COLOUR: "color", ids: "object_ids", objectIds: "object_ids", X: "x" };
  for (const [given, meant] of Object.entries(slips)) assert.deepEqual(closeNames(given, NAMES), [meant]);
});

Deno.test("a name that is merely the least far is not offered", () => {
  for (const given of ["material", "version", "width", "y", "start_angle", ""]) {
    assert.equal(didYouMean(given, NAMES), "", given);
  }
});
