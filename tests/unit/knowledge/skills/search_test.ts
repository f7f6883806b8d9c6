import assert from "node:assert/strict";
import fc from "fast-check";
import { searchSkills } from "../../../../src/knowledge/skills/search.ts";
import { shippedSkills } from "../../../../src/knowledge/skills/shipped.ts";
import { scoreSearch } from "../../../support/search_score.ts";

const CIVIL = shippedSkills("civil3d");

function best(query: string): string | undefined {
  return searchSkills(CIVIL, query).items[0]?.name;
}

// The fresh set is left to the benchmark: a test on it would turn it into a second tuning set.
Deno.test("the wanted skill is in the top three for 95% of the tuning queries", () => {
  const { queries, topThree, misses } = scoreSearch("tuning");
  assert.ok(queries >= 60 && topThree >= 0.95 * queries, JSON.stringify(misses, null, 1));
});

Deno.test("a skill's own name finds it first, however it is spaced", () => {
  for (const { name } of CIVIL) {
    assert.deepEqual([best(name), best(name.replaceAll("_", " ").toUpperCase())], [name, name]);
  }
});

Deno.test("word order, plurals, typos, regional terms and Chinese lead to the same skill", () => {
  const queries = [
    "What is the elevation of the profile at this station?",
    "stations elevations profiles",
    "proflie elevaton at staton",
    "long section level at chainage",
    "纵断面上某桩号的高程",
    "ｐｒｏｆｉｌｅ élévation-at-station",
  ];
  for (const query of queries) assert.equal(best(query), "profile_elevation_at_station", query);
});

Deno.test("a task that joins two topics finds a skill for each near the top", () => {
  const tasks = {
    "list manholes deeper than 4 m with their station and offset from an alignment": [
      "station_offset",
      "pipe_schedule",
    ],
    "cut and fill volume between two surfaces inside each parcel": ["surface_volume", "list_parcels"],
  };
  for (const [query, wanted] of Object.entries(tasks)) {
    const found = searchSkills(CIVIL, query).items.slice(0, 8).map(({ name }) => name);
    assert.deepEqual(wanted.filter((name) => !found.includes(name)), [], found.join());
  }
});

Deno.test("any text can be searched for, and no skill is listed twice", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.lorem(), fc.constantFrom("constructor", "__proto__", "~1")),
      (query) => {
        const found = searchSkills(CIVIL, query).items;
        assert.equal(new Set(found).size, found.length);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
