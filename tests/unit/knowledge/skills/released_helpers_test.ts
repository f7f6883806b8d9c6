// Users' stored skills name the helpers of version 0.1.0, and may declare methods of any other name.
import assert from "node:assert/strict";
import { helpersAmong } from "../../../../src/knowledge/skills/helpers.ts";
import { shippedHelper } from "../../../../src/knowledge/skills/shipped.ts";
import { type Host, HOST_NAMES } from "../../../../src/hosts/hosts.ts";
import { helpersOf } from "../../../../src/knowledge/skills/template.ts";
import releasedHelpers from "./released_helpers.json" with { type: "json" };

const RELEASED: Record<Host, Record<string, { includes: string[]; declares: string[] }>> = releasedHelpers;

/** Signatures that still take every argument that they took. */
const WIDENED: Record<string, string> = {
  "void Require(bool condition, string otherwise)": "void Require(bool condition, object otherwise)",
};

function releasedSignatures(host: Host, include: string): string[] {
  const { includes = [], declares = [] } = RELEASED[host][include] ?? {};
  return [...declares, ...includes.flatMap((nested) => releasedSignatures(host, nested))];
}

/** A declaration starts in the first column, and its signature ends where its body begins. */
function signaturesIn(code: string): string[] {
  return [...code.matchAll(/^[\w(][^]*?(?=\s*(?:=>|\{|;))/gm)].map(([text]) => text.replace(/\s+/g, " "));
}

function nameOf(signature: string): string {
  return /(\w+)(?:<[\w, ]+>)?\(/.exec(signature)?.[1] ?? signature;
}

function breaches(released: string[], code: string): string[] {
  const present = signaturesIn(code);
  const names = new Set(released.map(nameOf));
  return [
    ...released.filter((old) => !present.includes(WIDENED[old] ?? old)).map((old) => `lost ${old}`),
    ...present.map(nameOf).filter((name) => !names.has(name)).map((name) => `gained ${name}`),
  ];
}

for (const host of HOST_NAMES) {
  Deno.test(`every released ${host} include brings its signatures, and no new name`, () => {
    const found = Object.keys(RELEASED[host]).flatMap((include) => {
      const code = helpersOf([`// include: ${include}`], 1, (name) => shippedHelper(host, name)).join("\n");
      return breaches(releasedSignatures(host, include), code).map((breach) => `${include} ${breach}`);
    });
    assert.deepEqual(found, []);
  });
}

Deno.test("a changed signature and a new name are both noticed", () => {
  const released = ["(int a, int b) Pair<T>(T seed)"];
  assert.deepEqual(breaches(released, "// Two.\n(int a, int b) Pair<T>(T seed) =>\n    default;"), []);
  assert.deepEqual(breaches(released, "(int a, int b) Pair<T>(T start) => default;\nint Third()\n{\n}"), [
    "lost (int a, int b) Pair<T>(T seed)",
    "gained Third",
  ]);
});

Deno.test("a host has the helpers of its topic folders and the common ones, each name once", () => {
  const files = Object.entries({
    "skills/_shared/both.csx": "1",
    "skills/civil3d/_shared/pipes/own.csx": "2",
    "skills/rhino/_shared/own.csx": "3",
  });
  assert.deepEqual([...helpersAmong(files, "civil3d")], [["both", "1"], ["own", "2"]]);
  assert.throws(
    () => helpersAmong([...files, ["skills/rhino/_shared/both.csx", ""]], "rhino"),
    /second helper/,
  );
});
