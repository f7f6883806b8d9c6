import fc from "fast-check";
import assert from "node:assert/strict";
import { decodeFrame, FrameReader, FrameTooLarge } from "../../../src/base/framing.ts";
import { memberText } from "../../../src/bridge/json_text.ts";
import { LongTexts } from "../../../src/calls/long_texts.ts";

function sourceOf(text, sizes) {
  let bytes = new TextEncoder().encode(text);
  let turn = 0;
  return {
    read(buffer) {
      const count = Math.min(bytes.length, buffer.length, sizes[turn++ % sizes.length]);
      buffer.set(bytes.subarray(0, count));
      bytes = bytes.subarray(count);
      return Promise.resolve(count || null);
    },
  };
}

Deno.test("FrameReader gives the same lines however the bytes are split, and skips those over the limit", async () => {
  const line = fc.tuple(fc.string({ unit: "grapheme" }), fc.constantFrom(1, 1, 1, 900)).map(([text, times]) =>
    text.repeat(times)
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.array(fc.constantFrom(1, 2, 7, 5000, 70_000), { minLength: 1 }),
      async (lines, sizes) => {
        const reader = new FrameReader(sourceOf(lines.map((text) => `>${text}\n`).join(""), sizes), 20_000);
        for (const text of lines) {
          if (new TextEncoder().encode(text).length < 20_000) {
            assert.equal(
              decodeFrame(await reader.line()),
              `>${text}`,
            );
          } else await assert.rejects(reader.line(), FrameTooLarge).then(() => reader.skipLine());
        }
        assert.equal(await reader.line(), undefined);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("FrameReader takes a line of exactly the limit, and no more", async () => {
  assert.equal(
    (await new FrameReader(sourceOf("x".repeat(50_000) + "\n", [999]), 50_000).line()).length,
    50_000,
  );
  await assert.rejects(
    new FrameReader(sourceOf("x".repeat(50_001) + "\n", [999]), 50_000).line(),
    FrameTooLarge,
  );
});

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
        assert.equal(memberText(json, JSON.parse(json), "result"), wanted);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("LongTexts cuts a long result into bounded parts that add up to it", () => {
  for (const unit of ['{"a":1},', "墙😀", '\\"', "\n"]) {
    const texts = new LongTexts();
    const whole = unit.repeat(60_000);
    let joined = "";
    for (
      let part = texts.fit({ text: whole });
      part;
      part = part.value.cursor && texts.fetch(part.value.cursor)
    ) {
      assert.ok(new TextEncoder().encode(part.text).length <= 50_000);
      assert.ok(part.value.text.isWellFormed());
      joined += part.value.text;
    }
    assert.equal(joined, whole);
  }
});

Deno.test("LongTexts counts a receipt against the room", () => {
  const result = { text: "x".repeat(40_000) };
  assert.equal(new LongTexts().fit(result), result);
  assert.ok(new LongTexts().fit({ ...result, attachments: { receipt: "y".repeat(20_000) } }).value.cursor);
});
