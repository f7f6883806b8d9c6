import assert from "node:assert/strict";
import fc from "fast-check";
import { cutMember } from "../../../src/bridge/json_text.ts";

Deno.test("cutMember() returns a member's own text wherever it stands", () => {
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
        const { member, rest } = cutMember(json, "result");
        assert.equal(member, wanted);
        assert.deepEqual(JSON.parse(rest), { ...JSON.parse(json), result: null });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("cutMember() lets no reply through that was cut short, or whose short result is not JSON", () => {
  const read = (json) => JSON.parse(cutMember(json, "result").rest);
  const whole = JSON.stringify({ id: "1", result: Array(400).fill({ name: 'a"}]\\', at: [1] }), more: 1 });
  assert.deepEqual(read(whole), { id: "1", result: null, more: 1 });
  for (let length = 0; length < whole.length; length += 7) assert.throws(() => read(whole.slice(0, length)));
  assert.throws(() => read('{"result":nonsense}'));
});
