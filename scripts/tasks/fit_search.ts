// Fits the weights of the search to the tuning requests, by logistic regression, and writes them to weights.ts.
import type { Host } from "../../src/hosts/hosts.ts";
import { type HostOffer, offersFor } from "../../src/knowledge/offers.ts";
import { Finder } from "../../src/knowledge/search/finder.ts";
import { OTHER_WORK } from "../../src/knowledge/search/other_work.ts";
import { labelledRequests, SETTINGS } from "../../tests/support/search_score.ts";
import { inProject } from "../lib/project.ts";

const PASSES = 60;
const STEP = 0.7;

interface Candidate {
  signs: number[];
  isWanted: boolean;
}

/** Aliases were written with the tuning requests in view. With half of them gone, a request is as new again. */
function findersOf(host: Host): Finder<HostOffer>[] {
  const keeps = [() => true, (place: number) => place % 2 === 0, (place: number) => place % 2 === 1];
  return keeps.map((keep) => {
    const offers = offersFor(SETTINGS, host)
      .map((offer) => ({ ...offer, aliases: offer.aliases.filter((_, place) => keep(place)) }));
    return new Finder(offers, OTHER_WORK[host]);
  });
}

/** Of the log of the chance of a right answer. "None" has odds of 1, and is right when no candidate is wanted. */
function gradient(candidates: Candidate[], weights: number[]): number[] {
  const judged = candidates.map(({ signs, isWanted }) => {
    const odds = Math.exp(signs.reduce((sum, sign, place) => sum + sign * (weights[place] ?? 0), 0));
    return { signs, odds, wantedOdds: isWanted ? odds : 0 };
  });
  const all = judged.reduce((sum, { odds }) => sum + odds, 1);
  const right = judged.reduce((sum, { wantedOdds }) => sum + wantedOdds, 0) || 1;
  return weights.map((_, place) =>
    judged.reduce(
      (sum, { signs, odds, wantedOdds }) => sum + (signs[place] ?? 0) * (wantedOdds / right - odds / all),
      0,
    )
  );
}

/** AdaGrad, averaged over the last pass so that the order of the requests does not matter. */
function fit(examples: Candidate[][], count: number): number[] {
  let weights = new Array<number>(count).fill(0);
  let squares = weights.map(() => 1);
  let mean = weights;
  for (let pass = 0; pass < PASSES; pass++) {
    mean = mean.map(() => 0);
    for (const candidates of examples) {
      const slopes = gradient(candidates, weights);
      squares = squares.map((sum, place) => sum + (slopes[place] ?? 0) ** 2);
      weights = weights.map((weight, place) =>
        weight + STEP * (slopes[place] ?? 0) / Math.sqrt(squares[place] ?? 1)
      );
      mean = mean.map((sum, place) => sum + (weights[place] ?? 0) / examples.length);
    }
  }
  return mean;
}

const finders = { rhino: findersOf("rhino"), civil3d: findersOf("civil3d") };
const names = Object.keys(finders.rhino[0]?.evidence("layer")[0]?.evidence ?? {});
const examples = labelledRequests("tuning").flatMap(({ host, wanted, query }) =>
  finders[host]
    .map((finder) =>
      finder.evidence(query).map(({ offer, evidence }) => ({
        signs: Object.values(evidence).map(Number),
        isWanted: wanted.includes(offer.name),
      }))
    )
    .filter((candidates) => wanted.length === 0 || candidates.some(({ isWanted }) => isWanted))
);
// The file holds runs of requests of one kind, which a step at a time would chase.
const shuffled = examples.map((example, place) => ({ example, key: Math.sin(place) * 1e4 % 1 }))
  .sort((a, b) => a.key - b.key).map(({ example }) => example);
const lines = fit(shuffled, names.length).map((weight, place) =>
  `  ${names[place]}: ${Number(weight.toFixed(2))},\n`
);
Deno.writeTextFileSync(
  inProject("src/knowledge/search/weights.ts"),
  `// Written by \`deno task fit-search\`: what each sign in evidence.ts adds to the log of an offer's odds.
export const WEIGHTS: Record<string, number> = {\n${lines.join("")}};\n`,
);
