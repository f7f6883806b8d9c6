import fc from "fast-check";
import assert from "node:assert/strict";
import { decodeFrame, FrameReader, FrameTooLarge } from "../../../src/base/framing.ts";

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
