import { inProject } from "../../scripts/lib/project.ts";
import { defaultSettings, type Settings } from "../../src/config/settings.ts";
import type { Host } from "../../src/hosts/hosts.ts";
import { finderFor, offersFor } from "../../src/knowledge/offers.ts";

export interface LabelledRequest {
  host: Host;
  /** Any of them is right. Empty when nothing fits. */
  wanted: string[];
  query: string;
}

export interface SearchScore {
  /** Requests that a skill or a command fits, and how often one of those led the results or was in their top three. */
  served: number;
  first: number;
  topThree: number;
  /** Requests that nothing fits, and how often the search said so. */
  unserved: number;
  saidNone: number;
  misses: { query: string; wanted: string[]; found: string[] }[];
}

// A home that holds no skills.
export const SETTINGS: Settings = defaultSettings(inProject("tests/fixtures/search"));

/** The names that a search of the shipped skills and commands gives. */
export function search(host: Host, query: string): string[] {
  return finderFor(SETTINGS, host).find(query).offers.map(({ name }) => name);
}

/**
 * Both sets of requests are model-labelled. The search was tuned on "tuning" only, so "fresh" is the fair estimate,
 * for as long as nothing is changed to suit it.
 */
export function labelledRequests(set: "tuning" | "fresh"): LabelledRequest[] {
  const lines = Deno.readTextFileSync(inProject(`tests/fixtures/search/${set}.tsv`)).trim().split(/\r?\n/);
  return lines.slice(1).map((line) => {
    const [host, wanted = "", query = ""] = line.split("\t");
    return {
      host: host === "rhino" ? host : "civil3d",
      wanted: wanted === "-" ? [] : wanted.split("|"),
      query,
    };
  });
}

export function scoreSearch(set: "tuning" | "fresh"): SearchScore {
  const offers = { rhino: offersFor(SETTINGS, "rhino"), civil3d: offersFor(SETTINGS, "civil3d") };
  const results = labelledRequests(set).map(({ host, wanted, query }) => {
    const unknown = wanted.find((name) => !offers[host].some((offer) => offer.name === name));
    if (unknown) throw new Error(`No ${host} skill or command is called ${unknown}`);
    const found = search(host, query).slice(0, 3);
    const isRight = wanted.length === 0 ? found.length === 0 : wanted.some((name) => found.includes(name));
    return { query, wanted, found, isRight, isFirst: wanted.includes(found[0] ?? "") };
  });
  const served = results.filter(({ wanted }) => wanted.length > 0);
  const unserved = results.filter(({ wanted }) => wanted.length === 0);
  return {
    served: served.length,
    first: served.filter(({ isFirst }) => isFirst).length,
    topThree: served.filter(({ isRight }) => isRight).length,
    unserved: unserved.length,
    saidNone: unserved.filter(({ isRight }) => isRight).length,
    misses: results.filter(({ isRight }) => !isRight).map(({ query, wanted, found }) => ({
      query,
      wanted,
      found,
    })),
  };
}
