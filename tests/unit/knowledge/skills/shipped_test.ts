import assert from "node:assert/strict";
import codes from "../../../../contracts/errors.json" with { type: "json" };
import { scenarios } from "../../../../generated/scenarios.ts";
import { findContract } from "../../../../src/contracts/registry.ts";
import { summaries } from "../../../../src/contracts/summaries.ts";
import { HOST_NAMES } from "../../../../src/hosts/hosts.ts";
import { guideTopics } from "../../../../src/knowledge/guides.ts";
import { shippedSkills } from "../../../../src/knowledge/skills/shipped.ts";
import { embeddedTexts } from "../../../../src/knowledge/texts.ts";

const OUTCOMES = ["not_started", "rolled_back", "reported_error"];

Deno.test("every Rhino skill has a selftest scenario", () => {
  const played = scenarios.filter(({ host = "rhino" }) => host === "rhino")
    .flatMap(({ name }) => /^skill: (\w+)$/.exec(name)?.[1] ?? []);
  assert.deepEqual(played.sort(), shippedSkills("rhino").map(({ name }) => name).sort());
});

Deno.test("guides, prompts and skill notes name only commands, skills, arguments and codes that exist", () => {
  const known = new Set([
    ...summaries.flatMap((
      { name },
    ) => [name, ...JSON.stringify(findContract(name)?.arguments).match(/\w+/g) ?? []]),
    ...HOST_NAMES.flatMap((host) => shippedSkills(host).map(({ name }) => name)),
    ...Object.keys(codes),
    ...OUTCOMES,
  ]);
  const unknown = [...embeddedTexts()].filter(([path]) => path.endsWith(".md")).flatMap(([path, text]) =>
    (text.match(/(?<=`)([a-z0-9]+(_[a-z0-9]+)+|[A-Z]+(_[A-Z]+)+)(?=[` ])/g) ?? [])
      .filter((name) => !known.has(name)).map((name) => `${path}: ${name}`)
  );
  assert.deepEqual(unknown, []);
});

Deno.test("the contracts offer exactly the guides that exist", () => {
  const offered = (name: string) => findContract(name)?.arguments.properties?.topic?.enum?.toSorted();
  for (const host of HOST_NAMES) assert.deepEqual(offered(`${host}_skills`), guideTopics(host));
  assert.deepEqual(offered("get_modeling_guidance"), guideTopics("rhino"));
});

Deno.test("no skill that writes keeps part of its work unasked", () => {
  const partial = HOST_NAMES.flatMap(shippedSkills).filter(({ requiresWrite, code }) =>
    requiresWrite && /\b(Batch|EachWrite|Attempt)\(/.test(code)
  );
  assert.deepEqual(partial.map(({ name }) => name), []);
});

Deno.test("no Civil 3D skill has a bare number as the default of a length", () => {
  const hasOwnUnit = /(Percent|Degrees|Mm|Factor|Exaggeration|[sS]cale|Ratio|Slope)$/;
  const bare = shippedSkills("civil3d").flatMap(({ name: skill, code, parameters }) =>
    parameters
      .filter(({ name, required }) => !required && !hasOwnUnit.test(name))
      .filter(({ name }) => new RegExp(String.raw`^double ${name} = (?!0;)[\d.]+;`, "m").test(code))
      .map(({ name }) => `${skill}.${name}`)
  );
  assert.deepEqual(bare, [], "Write ByUnit(metres: ..., feet: ...)");
});
