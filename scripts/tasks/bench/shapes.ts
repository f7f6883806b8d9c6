import type { JsonObject } from "../../../src/base/json.ts";

/** Entries for create_objects, named "shape 0" and so on: boxes, cylinders, lines and circles in turn. */
export function randomShapes(count: number, random: () => number, firstNumber = 0): JsonObject[] {
  const size = () => Math.round(200 + random() * 800);
  const point = () => [size() * 50, size() * 50, size() * 5];
  const kinds = [
    () => ({ type: "BOX", params: { width: size(), length: size(), height: size() }, translation: point() }),
    () => ({ type: "CYLINDER", params: { radius: size() / 4, height: size() }, translation: point() }),
    () => ({ type: "LINE", params: { start: point(), end: point() } }),
    () => ({ type: "CIRCLE", params: { center: point(), radius: size() } }),
  ];
  return Array.from(
    { length: count },
    (_, index) => ({ name: `shape ${firstNumber + index}`, ...kinds[index % kinds.length]?.() }),
  );
}
