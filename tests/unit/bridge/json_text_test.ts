import assert from "node:assert/strict";
import fc from "fast-check";
import { memberText } from "../../../src/bridge/json_text.ts";

Deno.test("memberText() returns a member's own text wherever it stands", () => {
  const others = fc.dictionary(
    fc.constantFrom("id", "0", "receipt", 'a"result":', "images"),
    fc.oneof(fc.jsonValue(), fc.constant({ result: "result" })),
  );
  fc.assert(
    fc.property(
      others,
      fc.jsonValue(),
      fc.nat(),
      fc.constantFrom(0, 1),
      (members, value, position, indent) => {
        const wanted = `[9007199254740993,${JSON.stringify(value, null, indent)}]`;
        const parts = Object.entries(members).map(([key, each]) =>
          `${JSON.stringify(key)}:${JSON.stringify(each, null, indent)}`
        );
        parts.splice(position % (parts.length + 1), 0, `"result" : ${wanted} `);
        const json = `{${parts.join()}}`;
        assert.equal(memberText(json, "result"), wanted);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
