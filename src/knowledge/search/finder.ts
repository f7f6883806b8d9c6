// A search that can say no. It weighs the evidence for each offer against the chance that none fits.
import { CAD_TERMS } from "./cad_terms.ts";
import { Entry, isIn, type Offer, phraseOf } from "./entry.ts";
import { type Evidence, evidenceFor, type Request } from "./evidence.ts";
import { WorkList } from "./other_work.ts";
import { asExample, gistOf, intentOf, withRoles, type Word } from "./request.ts";
import { Speller } from "./speller.ts";
import { WEIGHTS } from "./weights.ts";
import { bareName, splitWords } from "./words.ts";

export interface Found<T> {
  /** Best first. Empty when nothing fits. */
  offers: T[];
  /** From 0 to 1: the chance that an offer fits. */
  fit: number;
  /** Set when the best one is in doubt and leaves words of the request unmet. */
  partial?: { matchedWords: number; queryWords: number };
}

/** The fit below which nothing is offered, and below which a match is partial. */
const LEAST_FIT = 0.55;
const WHOLE_FIT = 0.85;
/** Of the odds of the best offer, for another to be listed beside it. */
const RUNNER_UP = 0.003;
const LEADERS = 3;

interface Judged<T extends Offer> {
  entry: Entry<T>;
  /** Against there being no fit. */
  odds: number;
}

export class Finder<T extends Offer> {
  readonly #entries: Entry<T>[];
  readonly #speller: Speller;
  readonly #otherWork: WorkList;

  /** @param otherWork The host's lines of OTHER_WORK. */
  constructor(offers: readonly T[], otherWork: readonly string[]) {
    this.#entries = offers.map((offer) => new Entry(offer));
    this.#otherWork = new WorkList(otherWork);
    const offered = this.#entries.flatMap(({ words }) => words);
    this.#speller = new Speller(new Set([...CAD_TERMS.words, ...offered, ...otherWork.flatMap(splitWords)]));
  }

  find(query: string, isWanted: (offer: T) => boolean = () => true): Found<T> {
    const request = this.#read(query);
    const judged = this.#candidates(request).filter(({ offer }) => isWanted(offer))
      .map((entry) => ({ entry, odds: oddsOf(evidenceFor(entry, request)) }))
      .sort((a, b) => b.odds - a.odds);
    const whole = bareName(query);
    const named = this.#entries.filter((entry) => entry.bareName === whole && isWanted(entry.offer));
    const odds = judged.reduce((sum, each) => sum + each.odds, 0);
    const fit = named.length > 0 ? 1 : odds / (1 + odds);
    if (fit < LEAST_FIT) return { offers: [], fit };

    const [best] = judged;
    const fitting = judged.filter(({ odds }) => odds >= (best?.odds ?? 0) * RUNNER_UP);
    const unmet = request.words.filter((word) => best && !isIn(word, best.entry.stated));
    const ranked = [...fitting.slice(0, LEADERS), ...complement(unmet, judged), ...fitting];
    const queryWords = request.words.length;
    const isPartial = fit < WHOLE_FIT && unmet.length > 0;
    return {
      offers: [...new Set([...named, ...ranked.map(({ entry }) => entry)])].map(({ offer }) => offer),
      fit,
      ...(isPartial && { partial: { matchedWords: queryWords - unmet.length, queryWords } }),
    };
  }

  /** What `find` weighs, for fitting the weights. */
  evidence(query: string): { offer: T; evidence: Evidence }[] {
    const request = this.#read(query);
    return this.#candidates(request).map((entry) => ({
      offer: entry.offer,
      evidence: evidenceFor(entry, request),
    }));
  }

  #read(query: string): Request {
    const gist = gistOf(query);
    const said = withRoles(CAD_TERMS.meanings(this.#speller.wordsOf(gist)));
    const intent = intentOf(gist, said);
    const timesStated = (word: Word) => this.#entries.filter(({ stated }) => isIn(word, stated)).length;
    // Nothing here designs a ramp, but one can be moved or measured.
    const isOnlyAnExample = (word: Word) =>
      word.kinds.includes("example") && timesStated(word) === 0 &&
      (word.role === "circumstance" || intent === "asks" || intent === "changes");
    const phrase = phraseOf(said.map((word) => isOnlyAnExample(word) ? asExample(word) : word));

    const rarity = new Map<Word, number>();
    for (const word of phrase.words) {
      const times = timesStated(word);
      if (times > 0) rarity.set(word, 1 - Math.log(times) / Math.log(this.#entries.length + 1));
    }
    return { ...phrase, intent, rarity, otherWork: this.#otherWork.namedBy(phrase) };
  }

  #candidates({ words }: Request): Entry<T>[] {
    return this.#entries.filter(({ stated }) => words.some((word) => isIn(word, stated)));
  }
}

function oddsOf(evidence: Evidence): number {
  const signs = Object.keys(evidence);
  return Math.exp(signs.reduce((sum, sign) => sum + (WEIGHTS[sign] ?? 0) * Number(evidence[sign]), 0));
}

/** The best offers for what the first lacks. A task that joins two topics would otherwise fill the page with one. */
function complement<T extends Offer>(unmet: Word[], judged: Judged<T>[]): Judged<T>[] {
  const topics = unmet.filter(({ kind }) => kind === "subject" || kind === "measure" || kind === "action");
  const gainOf = ({ entry }: Judged<T>) => topics.filter((word) => isIn(word, entry.stated)).length;
  return judged.filter((each) => gainOf(each) > 0).sort((a, b) => gainOf(b) - gainOf(a)).slice(0, LEADERS);
}
