// A search that can say no. Sharing a word is not enough: an offer must account for most of what the request says.
import { CAD_TERMS } from "./cad_terms.ts";
import { type Hit, type Match, RankedIndex, type SearchField } from "./ranked_index.ts";
import {
  isHanPair,
  isQuestion,
  makesAThing,
  weightOf,
  withoutValues,
  withRoles,
  type Word,
} from "./request.ts";
import { splitWords } from "./words.ts";

/** A skill or a command, as the search sees it. */
export interface Offer {
  name: string;
  description: string;
  aliases: readonly string[];
  /** The values of its options, so that "box" finds create_object. */
  choices: string;
  /** Its category, parameters and notes, which also mention things that it does not do. */
  background: string;
  writes: boolean;
  /** It works on objects of any kind, so a request may name walls or curves. */
  takesAnything: boolean;
}

export interface Found<T> {
  /** Best first. Empty when nothing fits. */
  offers: T[];
  /** From 0 to 1: how much of the request the best one accounts for. */
  fit: number;
  /** Set when even the best leaves much of the request unmet. */
  partial?: { matchedWords: number; queryWords: number };
}

const FIELDS: Record<string, SearchField<Offer>> = {
  name: { weight: 3, text: (offer) => offer.name },
  description: { weight: 2, text: (offer) => offer.description },
  aliases: { weight: 2, text: (offer) => offer.aliases.join(". ") },
  choices: { weight: 1, text: (offer) => offer.choices },
  background: { weight: 0.4, text: (offer) => offer.background },
};

/** Fitted to tests/fixtures/search/tuning.tsv. */
const TUNING = {
  /** A word's weight grows by these when no offer states it: listed work, or a word that none even mentions. */
  unserved: 4.5,
  unheardOf: 1.5,
  /** How far an offer meets a word that it has only in its background, or that names a thing when it takes any. */
  mentioned: 0.3,
  mentionedWork: 0.25,
  anything: 0.45,
  anythingToItsVerb: 0.7,
  /** The parts of the fit that depend on saying what one phrase of the offer says, and on that phrase being enough. */
  echo: 0.4,
  onePhrase: 0.2,
  /** What is left of the fit when an offer lacks the request's verb, or only reads where it should make. */
  otherVerb: 0.6,
  onlyReads: 0.5,
  /** The fit below which nothing is offered, and below which a match is partial. */
  leastFit: 0.53,
  leastFitOfALongTask: 0.35,
  wholeFit: 0.65,
  /** Of the best fit, for an offer to be listed beside it. */
  runnerUp: 0.5,
  /** How much BM25 counts in the order, and how much less a write does in a question. */
  scorePower: 0.33,
  writeInAQuestion: 0.6,
};

const LEADERS = 3;
const LONG_TASK_WORDS = 5;

interface WeighedWord extends Word {
  weight: number;
  isUnserved: boolean;
}

interface Request {
  words: WeighedWord[];
  terms: Set<string>;
  asks: boolean;
  makes: boolean;
}

interface Phrase {
  words: Word[];
  terms: Set<string>;
}

export class Finder<T extends Offer> {
  readonly #index: RankedIndex<T>;
  readonly #phrases = new Map<T, Phrase[]>();

  constructor(offers: readonly T[]) {
    this.#index = new RankedIndex<T>(offers, FIELDS, CAD_TERMS);
  }

  find(query: string, isWanted: (offer: T) => boolean = () => true): Found<T> {
    const plain = withRoles(this.#index.meaningsOf(withoutValues(query)));
    const hits = this.#index.hits(plain);
    const words = plain.map((word, place) =>
      weigh(word, hits.flatMap(({ matches }) => matches[place] ?? []))
    );
    const request = { words, terms: termsOf(words), asks: isQuestion(query), makes: makesAThing(query) };
    const judged = hits.filter(({ item }) => isWanted(item)).map((hit) => {
      const fit = fitOf(hit, this.#phrasesOf(hit.item), request);
      return { ...hit, fit, rank: fit * hit.score ** TUNING.scorePower * favour(hit.item, request) };
    }).sort((a, b) => b.rank - a.rank);

    const named = this.#index.named(query).filter(isWanted);
    const fit = named.length > 0 ? 1 : Math.max(0, ...judged.map((hit) => hit.fit));
    if (fit < leastFitFor(words)) return { offers: [], fit };
    const fitting = judged.filter((hit) => hit.fit >= fit * TUNING.runnerUp);
    const ranked = [...fitting.slice(0, LEADERS), ...complement(fitting[0], judged, request), ...fitting];
    const matchedWords = fitting[0]?.matches.filter(Boolean).length ?? 0;
    const isPartial = fit < TUNING.wholeFit && matchedWords < words.length;
    return {
      offers: [...new Set([...named, ...ranked.map(({ item }) => item)])],
      fit,
      ...(isPartial && { partial: { matchedWords, queryWords: words.length } }),
    };
  }

  /** Its name first. */
  #phrasesOf(offer: T): Phrase[] {
    const phrases = this.#phrases.get(offer) ??
      [offer.name, offer.description, ...offer.aliases].map((text) => {
        const words = withRoles(CAD_TERMS.meanings(splitWords(text)));
        return { words, terms: termsOf(words) };
      });
    this.#phrases.set(offer, phrases);
    return phrases;
  }
}

/** A word that no offer has is the surest sign that none fits. */
function weigh(word: Word, matches: Match[]): WeighedWord {
  const isUnserved = isWork(word) && !matches.some(isStated);
  const isUnheardOf = !word.kind && !isHanPair(word) && matches.length === 0;
  const factor = isUnserved ? TUNING.unserved : isUnheardOf ? TUNING.unheardOf : 1;
  return { ...word, isUnserved, weight: weightOf(word) * factor };
}

/** From 0 to 1. */
function fitOf(hit: Hit<Offer>, phrases: Phrase[], request: Request): number {
  const met = metWords(hit, request);
  const coverage = (has: (word: Word) => boolean) =>
    weightedMean(request.words, ({ weight }) => weight, (word, place) => has(word) ? met[place] ?? 0 : 0);
  const echo = (phrase: Phrase) =>
    weightedMean(phrase.words, weightOf, (word) => isIn(word, request.terms) ? 1 : 0);

  // A wordy offer has many of a request's words, but seldom in one phrase.
  const inOnePhrase = (phrase: Phrase) =>
    coverage((word) =>
      isIn(word, phrase.terms) || isIn(word, phrases[0]?.terms) ||
      !phrases.some(({ terms }) => isIn(word, terms))
    );
  const covered = blend(coverage(() => true), Math.max(...phrases.map(inOnePhrase)), TUNING.onePhrase);
  return covered * blend(1, Math.max(...phrases.map(echo)), TUNING.echo) * obedience(hit, request);
}

/** For each word of the request, how far the offer meets it. */
function metWords({ item, matches }: Hit<Offer>, { words }: Request): number[] {
  const isObject = ({ kind }: Word) => kind === "thing" || kind === "example";
  const doesTheWork = words.some((word, place) =>
    !isObject(word) && word.kind !== "common" && isStated(matches[place])
  );
  const isItsVerb = words[0]?.kind === "action" && matches[0]?.fields.includes("name");
  const anything = isItsVerb ? TUNING.anythingToItsVerb : TUNING.anything;
  return words.map((word, place) => {
    if (isStated(matches[place])) return 1;
    const isAnything = item.takesAnything && doesTheWork &&
      (isObject(word) || (!word.kind && word.role !== "lead"));
    const mentioned = !matches[place] ? 0 : isWork(word) ? TUNING.mentionedWork : TUNING.mentioned;
    return Math.max(mentioned, isAnything ? anything : 0);
  });
}

/** An order starts with its verb, and an offer that shares only its nouns does something else to them. */
function obedience({ item, matches: [match] }: Hit<Offer>, { words: [first], asks, makes }: Request): number {
  if (asks) return 1;
  if (first?.kind === "action") return isStated(match) ? 1 : TUNING.otherVerb;
  return makes && !item.writes ? TUNING.onlyReads : 1;
}

function favour({ writes }: Offer, { asks }: Request): number {
  return asks && writes ? TUNING.writeInAQuestion : 1;
}

/** A long task may take two skills, neither of which is half of it. */
function leastFitFor(words: WeighedWord[]): number {
  const isLong =
    words.filter(({ kind }) => kind && kind !== "common" && kind !== "example").length >= LONG_TASK_WORDS;
  return isLong && !words.some(({ isUnserved }) => isUnserved) ? TUNING.leastFitOfALongTask : TUNING.leastFit;
}

/** The best offers for what the first lacks. A task that joins two topics would otherwise fill the page with one. */
function complement<H extends Hit<Offer>>(first: H | undefined, hits: H[], request: Request): H[] {
  const lacking = request.words.flatMap(({ kind }, place) =>
    kind && kind !== "common" && !first?.matches[place] ? [place] : []
  );
  const gainOf = ({ item, matches }: H) =>
    favour(item, request) * lacking.reduce((sum, place) => sum + (matches[place]?.score ?? 0), 0);
  return hits.filter((hit) => gainOf(hit) > 0).sort((a, b) => gainOf(b) - gainOf(a)).slice(0, LEADERS);
}

function isWork({ kind }: Word): boolean {
  return kind === "action" || kind === "subject";
}

function isStated(match: Match | undefined): boolean {
  return match?.fields.some((field) => field !== "background") ?? false;
}

function termsOf(words: Word[]): Set<string> {
  return new Set(words.flatMap(({ terms }) => terms));
}

function isIn({ terms }: Word, others: Set<string> | undefined): boolean {
  return terms.some((term) => others?.has(term));
}

function blend(first: number, second: number, shareOfSecond: number): number {
  return first + (second - first) * shareOfSecond;
}

function weightedMean<W>(
  words: W[],
  weight: (word: W) => number,
  value: (word: W, place: number) => number,
): number {
  const total = words.reduce((sum, word) => sum + weight(word), 0);
  return total === 0
    ? 0
    : words.reduce((sum, word, place) => sum + weight(word) * value(word, place), 0) / total;
}
