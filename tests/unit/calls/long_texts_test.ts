import assert from "node:assert/strict";
import { LongTexts } from "../../../src/calls/long_texts.ts";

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
