import { inProject } from "../../scripts/lib/project.ts";
import { searchSkills } from "../../src/knowledge/skills/search.ts";
import { shippedSkills } from "../../src/knowledge/skills/shipped.ts";

export interface SearchScore {
  queries: number;
  first: number;
  topThree: number;
  misses: { query: string; wanted: string; found: string[] }[];
}

/**
 * How often the wanted skill leads a search. Both sets of queries are model-labelled. The ranking was tuned on
 * "tuning" only, so "fresh" is the fair estimate, for as long as nothing is changed to suit it.
 */
export function scoreSearch(set: "tuning" | "fresh"): SearchScore {
  const skills = { civil3d: shippedSkills("civil3d"), rhino: shippedSkills("rhino") };
  const lines = Deno.readTextFileSync(inProject(`tests/fixtures/search/${set}.tsv`)).trim().split(/\r?\n/);
  const results = lines.slice(1).map((line) => {
    const [host, wanted = "", query = ""] = line.split("\t");
    const candidates = skills[host === "rhino" ? host : "civil3d"];
    if (!candidates.some(({ name }) => name === wanted)) {
      throw new Error(`No ${host} skill is called ${wanted}`);
    }
    return {
      query,
      wanted,
      found: searchSkills(candidates, query).items.slice(0, 3).map(({ name }) => name),
    };
  });
  const misses = results.filter(({ wanted, found }) => !found.includes(wanted));
  return {
    queries: results.length,
    first: results.filter(({ wanted, found }) => found[0] === wanted).length,
    topThree: results.length - misses.length,
    misses,
  };
}
