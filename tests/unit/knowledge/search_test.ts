import assert from "node:assert/strict";
import fc from "fast-check";
import { finderFor, offersFor } from "../../../src/knowledge/offers.ts";
import { Finder } from "../../../src/knowledge/search/finder.ts";
import { OTHER_WORK } from "../../../src/knowledge/search/other_work.ts";
import { WEIGHTS } from "../../../src/knowledge/search/weights.ts";
import { shippedSkills } from "../../../src/knowledge/skills/shipped.ts";
import { scoreSearch, search, SETTINGS } from "../../support/search_score.ts";

const CIVIL = shippedSkills("civil3d");

function best(query: string): string | undefined {
  return search("civil3d", query)[0];
}

// The fresh set is left to the benchmark: a test on it would turn it into a second tuning set.
Deno.test("of the tuning requests, 95% find what they want in the top three, and 87% of the rest find nothing", () => {
  const { served, topThree, unserved, saidNone, misses } = scoreSearch("tuning");
  assert.ok(topThree >= 0.95 * served && saidNone >= 0.87 * unserved, JSON.stringify(misses, null, 1));
});

Deno.test("a shared word is no reason to offer something else", () => {
  assert.ok(!search("rhino", "cut and fill volume").includes("cut_list"));
  assert.deepEqual(search("rhino", "hatch"), []);
  assert.deepEqual(search("rhino", "purge").slice(0, 2).sort(), ["purge_empty_layers", "purge_unused"]);
  assert.ok(!search("rhino", "purge").includes("delete_object"));
});

Deno.test("work that nothing does finds nothing, until a skill says that it does it", () => {
  const offers = offersFor(SETTINGS, "civil3d");
  const own = {
    name: "erase_roads",
    description: "Delete alignments by name",
    aliases: [],
    choices: "",
    writes: true,
    takesAnything: false,
  };
  const query = "remove the old alignment";
  assert.deepEqual(search("civil3d", query), []);
  assert.equal(new Finder([...offers, own], OTHER_WORK.civil3d).find(query).offers[0], own);
});

Deno.test("every sign has a fitted weight", () => {
  const [first] = finderFor(SETTINGS, "rhino").evidence("layer");
  assert.deepEqual(Object.keys(first?.evidence ?? {}), Object.keys(WEIGHTS), "Run deno task fit-search");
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
    "cut and fill volume between two surfaces inside each parcel": ["surface_volume", "bounded_volumes"],
  };
  for (const [query, wanted] of Object.entries(tasks)) {
    const found = search("civil3d", query).slice(0, 8);
    assert.deepEqual(wanted.filter((name) => !found.includes(name)), [], found.join());
  }
});

Deno.test("any text can be searched for, and no skill is listed twice", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.lorem(), fc.constantFrom("constructor", "__proto__", "~1")),
      (query) => {
        const found = search("civil3d", query);
        assert.equal(new Set(found).size, found.length);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
