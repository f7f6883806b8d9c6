import { distance } from "fastest-levenshtein";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import type { Thesaurus } from "./thesaurus.ts";
import { HAN, isStopWord, splitWords } from "./words.ts";

/** A hit that scores less than this share of the best one matched only by the way. */
const WEAKEST_SHARE = 0.1;
const MAX_QUERY_WORDS = 40;
const LEADERS = 3;

export interface SearchField<T> {
  weight: number;
  text(item: T): string;
}

export interface Ranking<T> {
  /** Best first. */
  items: T[];
  /** The most that any one item has. A listed phrase counts as one word, and filler words as none. */
  matchedWords: number;
  queryWords: number;
}

interface Hit<T> {
  item: T;
  /** By the place of each matched meaning in the query. */
  scores: Map<number, number>;
}

/** BM25 search over named items that forgives word order, inflection, synonyms and a typo. */
export class RankedIndex<T extends { name: string }> {
  readonly #items: readonly T[];
  readonly #thesaurus: Thesaurus;
  readonly #engine: MiniSearch;
  readonly #vocabulary: Set<string>;
  readonly #stems: Set<string>;

  constructor(items: readonly T[], fields: Record<string, SearchField<T>>, thesaurus: Thesaurus) {
    this.#items = items;
    this.#thesaurus = thesaurus;
    this.#vocabulary = new Set(thesaurus.words);
    const eachField = <V>(value: (field: SearchField<T>) => V) =>
      Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, value(field)]));
    this.#engine = new MiniSearch({
      fields: Object.keys(fields),
      tokenize: (text) => {
        const words = splitWords(text);
        for (const word of words) this.#vocabulary.add(word);
        return thesaurus.meanings(words, { keepParts: true }).flat();
      },
      searchOptions: { boost: eachField(({ weight }) => weight), tokenize: (term) => [term] },
    });
    this.#engine.addAll(items.map((item, id) => ({ ...eachField((field) => field.text(item)), id })));
    this.#stems = new Set([...this.#vocabulary].map(stemmer));
  }

  /** Best first. */
  search(query: string): T[] {
    return this.rank(query).items;
  }

  /**
   * An item whose name is the whole query leads.
   * @param favour Multiplies an item's score.
   */
  rank(query: string, favour: (item: T) => number = () => 1): Ranking<T> {
    const words = splitWords(query).slice(0, MAX_QUERY_WORDS);
    const meanings = this.#thesaurus.meanings(words.flatMap((word) => this.#respell(word)));
    const distinct = new Map(
      meanings.filter((terms) => terms.length > 0).map((terms) => [terms.join(), terms]),
    );
    const hits = this.#hits([...distinct.values()])
      .map((hit) => ({ ...hit, score: total(hit.scores) * hit.scores.size * favour(hit.item) }))
      .sort((a, b) => b.score - a.score);
    const weakest = (hits[0]?.score ?? 0) * WEAKEST_SHARE;
    const ranked = hits.filter(({ score }) => score >= weakest).map(({ item }) => item);
    const whole = words.join("");
    const named = this.#items.filter(({ name }) => whole !== "" && splitWords(name).join("") === whole);
    return {
      items: [...new Set([...named, ...ranked.slice(0, LEADERS), ...complement(hits), ...ranked])],
      matchedWords: Math.max(0, ...hits.map(({ scores }) => scores.size)),
      queryWords: distinct.size,
    };
  }

  /** Each meaning counts once, by its best term, or words that have synonyms would drown out those that have none. */
  #hits(meanings: string[][]): Hit<T>[] {
    const bests = meanings.map((terms) => {
      const ascending = terms.flatMap((term) => this.#engine.search(term)).sort((a, b) => a.score - b.score);
      return new Map(ascending.map(({ id, score }) => [id, score]));
    });
    return this.#items.flatMap((item, id) => {
      const scores = new Map(
        bests.flatMap((best, meaning) => best.has(id) ? [[meaning, best.get(id) ?? 0]] : []),
      );
      return scores.size === 0 ? [] : { item, scores };
    });
  }

  /** A known word stays. Another is taken for a typo, else for two words run together, else for a word's start. */
  #respell(word: string): string[] {
    if (word.length < 4 || HAN.test(word) || isStopWord(word) || this.#stems.has(stemmer(word))) {
      return [word];
    }
    const known = [...this.#vocabulary];
    const meant = known.find((candidate) => isOneSlip(word, candidate)) ??
      known.find((candidate) => word.length >= 8 && isNear(word, candidate, 2));
    if (meant) return [meant];
    const head = known.find((candidate) =>
      candidate.length >= 3 && word.startsWith(candidate) &&
      this.#vocabulary.has(word.slice(candidate.length))
    );
    if (head) return [head, word.slice(head.length)];
    return [known.find((candidate) => candidate.startsWith(word)) ?? word];
  }
}

/**
 * The best items for the words that the first hit lacks. A task that joins two topics would otherwise fill the
 * page with the wordier one.
 */
function complement<T>([first, ...others]: Hit<T>[]): T[] {
  return others
    .map(({ item, scores }) => ({
      item,
      score: total([...scores].filter(([meaning]) => !first?.scores.has(meaning))),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 2)
    .map(({ item }) => item);
}

function total(scores: Iterable<[meaning: number, score: number]>): number {
  return [...scores].reduce((sum, [, score]) => sum + score, 0);
}

/** One letter wrong, added or lost, or two swapped. */
function isOneSlip(word: string, candidate: string): boolean {
  const letters = (text: string) => [...text].sort().join("");
  return isNear(word, candidate, 1) || (isNear(word, candidate, 2) && letters(word) === letters(candidate));
}

// People seldom miss the first letter, and trusting it keeps unrelated words apart.
function isNear(word: string, candidate: string, edits: number): boolean {
  return word[0] === candidate[0] && Math.abs(word.length - candidate.length) <= edits &&
    distance(word, candidate) <= edits;
}
