import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { readContracts } from "../../../scripts/lib/contracts.ts";
import { filesIn, inProject } from "../../../scripts/lib/project.ts";
import { coerce } from "../../../src/contracts/coerce.ts";
import { inlineReferences } from "../../../src/contracts/inline.ts";
import { findViolation } from "../../../src/contracts/validate.ts";

const readJson = (path) => JSON.parse(Deno.readTextFileSync(path));

Deno.test("every contract file is valid JSON Schema with no misspelt keyword", () => {
  const ajv = new Ajv2020({
    strictTypes: false,
    formats: { id: true },
    keywords: ["x-command", "x-publish", "x-blank", "x-targets", "x-clears"],
  });
  for (const folder of ["contracts/common", "contracts/responses", "contracts/commands"]) {
    for (const name of filesIn(folder, ".json")) {
      assert.ok(
        ajv.validateSchema(readJson(inProject(folder, name))),
        `${folder}/${name}: ${ajv.errorsText()}`,
      );
    }
  }
  for (const contract of readContracts()) {
    for (const schema of [contract.arguments, contract.response]) {
      assert.doesNotThrow(() => ajv.compile(schema), contract.name);
    }
    assert.equal(
      contract.arguments.additionalProperties,
      false,
      `${contract.name} must refuse unknown arguments`,
    );
  }
});

Deno.test("every command's traits are those that protocol.json describes", () => {
  const traits = inlineReferences(
    new URL("#/$defs/traits", pathToFileURL(inProject("contracts/protocol.json"))),
    readJson,
  );
  for (const name of filesIn("contracts/commands", ".json")) {
    assert.equal(
      findViolation(readJson(inProject("contracts/commands", name))["x-command"], traits),
      undefined,
      name,
    );
  }
});

Deno.test("inlineReferences() follows files and pointers, lets siblings win, and refuses a loop", () => {
  const files = {
    "/a/main.json": {
      properties: { p: { $ref: "../b/point.json", description: "mine" }, loop: { type: "null" } },
    },
    "/b/point.json": {
      description: "theirs",
      items: { $ref: "#/$defs/n" },
      $defs: { n: { type: "number" } },
    },
    "/loop.json": { items: { $ref: "loop.json" } },
  };
  const inline = (path) => inlineReferences(new URL(`file://${path}`), (url) => files[url.pathname]);
  assert.deepEqual(inline("/a/main.json").properties.p, { description: "mine", items: { type: "number" } });
  assert.throws(() => inline("/loop.json"), /refers to itself/);
});

const point = { type: "array", items: { type: "number" }, minItems: 3, maxItems: 3 };
const schema = {
  type: "object",
  properties: {
    name: { type: "string" },
    kind: { type: "string", enum: ["BOX", "SPHERE"] },
    count: { type: "integer", minimum: 1 },
    cap: { type: "boolean" },
    parts: {
      type: "array",
      items: { type: "object", properties: { at: point }, required: ["at"], additionalProperties: false },
    },
    text: { type: "object", additionalProperties: { type: ["string", "null"] } },
  },
  additionalProperties: false,
};

Deno.test("coerce() recovers any value that a client sent as text, at any depth", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0);
  const value = fc.record({
    name: fc.oneof(fc.string(), fc.json()),
    count: fc.integer({ min: 1 }),
    cap: fc.boolean(),
    parts: fc.array(fc.record({ at: fc.tuple(number, number, number) })),
  });
  fc.assert(
    fc.property(value, fc.infiniteStream(fc.boolean()), (original, coin) => {
      function mangle(node) {
        if (typeof node === "string") return node;
        const inner = Array.isArray(node)
          ? node.map(mangle)
          : typeof node === "object"
          ? Object.fromEntries(Object.entries(node).map(([key, child]) => [key, mangle(child)]))
          : node;
        return coin.next().value ? JSON.stringify(inner) : inner;
      }
      assert.equal(JSON.stringify(coerce(mangle(original), schema)), JSON.stringify(original));
    }),
    { seed: 1 },
  );
});

Deno.test("findViolation() names the argument, what was expected and the nearest name", () => {
  for (
    const [value, message] of [
      [{ cuont: 1 }, /^Unknown argument "cuont". Did you mean "count"\? Valid: name, kind/],
      [{ parts: [{ att: 1 }] }, /^Unknown argument "parts\[0\].att". Did you mean "at"/],
      [{ parts: [{}] }, /^Missing "parts\[0\].at": expected an array of 3 numbers/],
      [{ parts: [{ at: [1, 2] }] }, /^"parts\[0\].at" must be an array of 3 numbers, not an array of 2/],
      [{ parts: [{ at: [1, 2, Infinity] }] }, /^"parts\[0\].at\[2\]" must be a number, not Infinity/],
      [{ kind: "SPERE" }, /must be one of BOX, SPHERE, not "SPERE". Did you mean "SPHERE"/],
      [{ count: "1,5" }, /^"count" must be an integer, not "1,5"/],
      [{ count: 0 }, /^"count" must be >= 1, but is 0/],
      [JSON.parse('{"__proto__":{"name":"x"}}'), /^Unknown argument "__proto__"/],
    ]
  ) assert.match(findViolation(coerce(value, schema), schema), message);
  assert.ok(findViolation({ ["x".repeat(1e6)]: 1 }, schema).length < 300);
});
