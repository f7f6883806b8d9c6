import { distance } from "fastest-levenshtein";
import MiniSearch from "minisearch";
import { isOneSlip } from "../../base/names.ts";
import type { Meaning, Thesaurus } from "./thesaurus.ts";
import { HAN, isStopWord, splitWords, stemOf } from "./words.ts";

/** A hit that scores less than this share of the best one matched only by the way. */
const WEAKEST_SHARE = 0.1;
const MAX_QUERY_WORDS = 40;

export interface SearchField<T> {
  weight: number;
  text(item: T): string;
}

export interface Match {
  score: number;
  fields: string[];
}

export interface Hit<T> {
  item: T;
  /** For each meaning of the query, in order. */
  matches: (Match | undefined)[];
  /** BM25, times the number of meanings matched. */
  score: number;
}

/** The first of each, without filler words. */
export function distinct<M extends Meaning>(meanings: M[]): M[] {
  const keys = meanings.map(({ terms }) => terms.join());
  return meanings.filter((_, place) => keys[place] !== "" && keys.indexOf(keys[place] ?? "") === place);
}

/** BM25 search over named items that forgives word order, inflection, synonyms and a typo. */
export class RankedIndex<T extends { name: string }> {
  readonly #items: readonly T[];
  readonly #thesaurus: Thesaurus;
  readonly #engine: MiniSearch;
  readonly #vocabulary: Set<string>;
  readonly #stems: Set<string>;
  readonly #bareNames: string[];

  constructor(items: readonly T[], fields: Record<string, SearchField<T>>, thesaurus: Thesaurus) {
    this.#items = items;
    this.#bareNames = items.map(({ name }) => splitWords(name).join(""));
    this.#thesaurus = thesaurus;
    this.#vocabulary = new Set(thesaurus.words);
    const eachField = <V>(value: (field: SearchField<T>) => V) =>
      Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, value(field)]));
    this.#engine = new MiniSearch({
      fields: Object.keys(fields),
      tokenize: (text) => {
        const words = splitWords(text);
        for (const word of words) this.#vocabulary.add(word);
        return thesaurus.meanings(words, { keepParts: true }).flatMap(({ terms }) => terms);
      },
      searchOptions: { boost: eachField(({ weight }) => weight), tokenize: (term) => [term] },
    });
    this.#engine.addAll(items.map((item, id) => ({ ...eachField((field) => field.text(item)), id })));
    this.#stems = new Set([...this.#vocabulary].map(stemOf));
  }

  /** Whatever shares a word with the query, best first. An item whose name is the whole query leads. */
  search(query: string): T[] {
    const hits = this.hits(distinct(this.meaningsOf(query))).sort((a, b) => b.score - a.score);
    const weakest = (hits[0]?.score ?? 0) * WEAKEST_SHARE;
    const ranked = hits.filter(({ score }) => score >= weakest).map(({ item }) => item);
    return [...new Set([...this.named(query), ...ranked])];
  }

  /** The items whose name is the whole query, however it is spaced. */
  named(query: string): T[] {
    const whole = splitWords(query).join("");
    return this.#items.filter((_, id) => whole !== "" && this.#bareNames[id] === whole);
  }

  /** In order, with typos mended. */
  meaningsOf(query: string): Meaning[] {
    const words = splitWords(query).slice(0, MAX_QUERY_WORDS);
    return this.#thesaurus.meanings(words.flatMap((word) => this.#respell(word)));
  }

  /** Each meaning counts once, by its best term, or words that have synonyms would drown out those that have none. */
  hits(meanings: Meaning[]): Hit<T>[] {
    const found = meanings.map(({ terms }) => {
      const byItem = new Map<number, Match>();
      for (const { id, score, match } of terms.flatMap((term) => this.#engine.search(term))) {
        const before = byItem.get(id);
        byItem.set(id, {
          score: Math.max(score, before?.score ?? 0),
          fields: [...before?.fields ?? [], ...Object.values(match).flat()],
        });
      }
      return byItem;
    });
    return this.#items.flatMap((item, id) => {
      const matches = found.map((byItem) => byItem.get(id));
      const scores = matches.flatMap((match) => match?.score ?? []);
      const score = scores.reduce((sum, each) => sum + each, 0) * scores.length;
      return scores.length === 0 ? [] : { item, matches, score };
    });
  }

  /** A known word stays. Another is taken for a typo, else for two words run together, else for a word's start. */
  #respell(word: string): string[] {
    if (word.length < 5 || HAN.test(word) || isStopWord(word) || this.#stems.has(stemOf(word))) {
      return [word];
    }
    // People seldom miss the first letter, and trusting it keeps unrelated words apart.
    const known = [...this.#vocabulary].filter((candidate) => candidate[0] === word[0]);
    const meant = known.find((candidate) => isOneSlip(word, candidate)) ??
      known.find((candidate) => word.length >= 9 && distance(word, candidate) <= 2);
    if (meant) return [meant];
    const head = known.find((candidate) =>
      candidate.length >= 3 && word.length - candidate.length >= 3 && word.startsWith(candidate) &&
      this.#vocabulary.has(word.slice(candidate.length))
    );
    if (head) return [head, word.slice(head.length)];
    return [known.find((candidate) => candidate.startsWith(word)) ?? word];
  }
}
