// A search that can say no. Sharing a word is not enough: an offer must account for most of what the request says.
import { CAD_TERMS } from "./cad_terms.ts";
import { type Hit, type Match, RankedIndex, type SearchField } from "./ranked_index.ts";
import type { Kind, Meaning } from "./thesaurus.ts";
import { HAN, splitWords } from "./words.ts";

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

/** How much a word of a request counts. Unlisted words are often the user's own names for things. */
export const WEIGHTS: Record<Kind | "unlisted" | "unheardOf" | "unserved" | "hanPair", number> = {
  common: 0.4,
  action: 1.3,
  measure: 0.8,
  thing: 1,
  subject: 1.3,
  unlisted: 0.4,
  unheardOf: 0.4,
  unserved: 4,
  hanPair: 0.1,
};

export const SHARES = {
  /** Of a word's weight, when an offer has it only in its background, or takes such a thing as it takes any. */
  background: 0.5,
  anything: 0.7,
  mentionedWork: 0.25,
  /** Of the fit, when an offer lacks the request's verb, or only reads where that asks for a change. */
  otherVerb: 0.8,
  onlyReads: 0.7,
  /** The weight of each further word, since a request ends with its circumstances. */
  fading: 0.93,
  /** Of the fit, for saying what the offer's own name or an alias says. */
  echo: 0.3,
  leastFit: 0.5,
  leastFitOfALongTask: 0.35,
  wholeFit: 0.7,
  /** Of the best fit, for an offer to be listed beside it. */
  runnerUp: 0.5,
  writeInAQuestion: 0.6,
  fitPower: 2,
  scorePower: 0.5,
};

const LONG_TASK_WORDS = 5;

/** Asks for a fact. "How do I" and "can you" ask for work, and do not count. */
const QUESTION =
  /^\s*(show|list|what|which|where|why|is|are|do|does|did|how (?!do|to|can|would))\b|什么|多少|几(?!何)|哪|是否|有没有/i;

const MAKES_A_THING =
  /^\W*(create|add|draw|build|insert|place|make|design|lay)\b(?!.*\b(table|report|list|schedule|summary|sheet|picture|file|csv)\b)/i;

/** What the user calls a thing says nothing of the work: "Main Street", called Walls, the Structure layer. */
const GIVEN_NAME = /(?<=\S\s+)(["“][^"”]*["”]|(?<=\b(called|named|layer) )[A-Z]\S*|[A-Z]\S*(?= layer\b))/g;

interface Word {
  kind: Kind | undefined;
  isUnserved: boolean;
  weight: number;
}

export class Finder<T extends Offer> {
  readonly #index: RankedIndex<T>;
  readonly #phrases = new Map<T, Meaning[][]>();

  constructor(offers: readonly T[]) {
    this.#index = new RankedIndex<T>(offers, FIELDS, CAD_TERMS);
  }

  find(query: string, isWanted: (offer: T) => boolean = () => true): Found<T> {
    const meanings = this.#index.meaningsOf(query.replace(GIVEN_NAME, " "));
    const hits = this.#index.hits(meanings);
    const words = weigh(meanings, hits);
    const asks = QUESTION.test(query);
    const favour = (offer: Offer) => asks && offer.writes ? SHARES.writeInAQuestion : 1;
    const judged = hits.filter(({ item }) => isWanted(item)).map((hit) => {
      const echo = 1 - SHARES.echo + SHARES.echo * this.#echo(hit.item, meanings);
      const fit = coverage(hit, words) * echo * (asks ? 1 : obedience(hit, words, query));
      return {
        ...hit,
        fit,
        rank: fit ** SHARES.fitPower * hit.score ** SHARES.scorePower * favour(hit.item),
      };
    }).sort((a, b) => b.rank - a.rank);

    const named = this.#index.named(query).filter(isWanted);
    const bestFit = Math.max(0, ...judged.map(({ fit }) => fit));
    if (bestFit < leastFitFor(words)) return { offers: named, fit: named.length > 0 ? 1 : 0 };
    const fitting = judged.filter(({ fit }) => fit >= bestFit * SHARES.runnerUp);
    const ranked = [...fitting.slice(0, 3), ...complement(fitting[0], judged, words, favour), ...fitting];
    const matchedWords = fitting[0]?.matches.filter(Boolean).length ?? 0;
    const isPartial = named.length === 0 && bestFit < SHARES.wholeFit && matchedWords < words.length;
    return {
      offers: [...new Set([...named, ...ranked.map(({ item }) => item)])],
      fit: named.length > 0 ? 1 : bestFit,
      ...(isPartial && { partial: { matchedWords, queryWords: words.length } }),
    };
  }

  /** The share of the offer's name, or of its best alias, that the request has too. */
  #echo(offer: T, request: Meaning[]): number {
    const phrases = this.#phrases.get(offer) ??
      [offer.name, ...offer.aliases].map((text) => CAD_TERMS.meanings(splitWords(text)));
    this.#phrases.set(offer, phrases);
    const terms = new Set(request.flat());
    return Math.max(...phrases.map((phrase) =>
      weightedMean(phrase.map((meaning) => ({
        weight: plainWeight(meaning),
        value: meaning.some((term) => terms.has(term)) ? 1 : 0,
      })))
    ));
  }
}

function plainWeight(meaning: Meaning): number {
  return WEIGHTS[CAD_TERMS.kindOf(meaning) ?? (HAN.test(meaning.join()) ? "hanPair" : "unlisted")];
}

/** A subject or an action that no offer states is the surest sign that none fits. */
function weigh(meanings: Meaning[], hits: Hit<Offer>[]): Word[] {
  let fade = 1;
  return meanings.map((meaning, place) => {
    const kind = CAD_TERMS.kindOf(meaning);
    const matches = hits.flatMap((hit) => hit.matches[place] ?? []);
    const isUnserved = (kind === "subject" || kind === "action") && !matches.some(isStated);
    const isUnheardOf = !kind && matches.length === 0 && !HAN.test(meaning.join());
    const weight = fade *
      (isUnserved ? WEIGHTS.unserved : isUnheardOf ? WEIGHTS.unheardOf : plainWeight(meaning));
    if (kind) fade *= SHARES.fading;
    return { kind, isUnserved, weight };
  });
}

/** A long task may take two skills, neither of which is half of it. */
function leastFitFor(words: Word[]): number {
  const isLong = words.filter(({ kind }) => kind && kind !== "common").length >= LONG_TASK_WORDS;
  return isLong && !words.some(({ isUnserved }) => isUnserved) ? SHARES.leastFitOfALongTask : SHARES.leastFit;
}

function isStated({ fields }: Match): boolean {
  return fields.some((field) => field !== "background");
}

/** The share of the request that an offer accounts for. */
function coverage({ item, matches }: Hit<Offer>, words: Word[]): number {
  return weightedMean(words.map(({ kind, weight }, place) => {
    const match = matches[place];
    const aside = kind === "action" || kind === "subject" ? SHARES.mentionedWork : SHARES.background;
    const mentioned = !match ? 0 : isStated(match) ? 1 : aside;
    const isObject = kind === "thing" || kind === undefined;
    return { weight, value: Math.max(mentioned, item.takesAnything && isObject ? SHARES.anything : 0) };
  }));
}

/** An order starts with its verb, and an offer that shares only its nouns does something else to them. */
function obedience({ item, matches: [match] }: Hit<Offer>, [first]: Word[], query: string): number {
  const hasVerb = match !== undefined && isStated(match);
  if (first?.kind === "action") return hasVerb ? 1 : SHARES.otherVerb;
  return MAKES_A_THING.test(query) && !item.writes && !hasVerb ? SHARES.onlyReads : 1;
}

/** The best offers for what the first lacks. A task that joins two topics would otherwise fill the page with one. */
function complement<H extends Hit<Offer>>(
  first: H | undefined,
  hits: H[],
  words: Word[],
  favour: (offer: Offer) => number,
): H[] {
  const lacking = words.flatMap(({ kind }, place) =>
    kind && kind !== "common" && !first?.matches[place] ? [place] : []
  );
  return hits
    .map((hit) => ({
      hit,
      gain: favour(hit.item) * lacking.reduce((sum, place) => sum + (hit.matches[place]?.score ?? 0), 0),
    }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 3)
    .map(({ hit }) => hit);
}

function weightedMean(parts: { weight: number; value: number }[]): number {
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  return total === 0 ? 0 : parts.reduce((sum, { weight, value }) => sum + weight * value, 0) / total;
}
