import MiniSearch from "minisearch";
import { Speller } from "./speller.ts";
import { distinct, type Meaning, type Thesaurus } from "./thesaurus.ts";
import { bareName, splitWords } from "./words.ts";

/** A hit that scores less than this share of the best one matched only by the way. */
const WEAKEST_SHARE = 0.1;

export interface SearchField<T> {
  weight: number;
  text(item: T): string;
}

/** BM25 search over named items that forgives word order, inflection, synonyms and a typo. */
export class RankedIndex<T extends { name: string }> {
  readonly #items: readonly T[];
  readonly #thesaurus: Thesaurus;
  readonly #engine: MiniSearch;
  readonly #speller: Speller;
  readonly #bareNames: string[];

  constructor(items: readonly T[], fields: Record<string, SearchField<T>>, thesaurus: Thesaurus) {
    this.#items = items;
    this.#bareNames = items.map(({ name }) => bareName(name));
    this.#thesaurus = thesaurus;
    const vocabulary = new Set(thesaurus.words);
    const eachField = <V>(value: (field: SearchField<T>) => V) =>
      Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, value(field)]));
    this.#engine = new MiniSearch({
      fields: Object.keys(fields),
      tokenize: (text) => {
        const words = splitWords(text);
        for (const word of words) vocabulary.add(word);
        return thesaurus.meanings(words, { keepParts: true }).flatMap(({ terms }) => terms);
      },
      searchOptions: { boost: eachField(({ weight }) => weight), tokenize: (term) => [term] },
    });
    this.#engine.addAll(items.map((item, id) => ({ ...eachField((field) => field.text(item)), id })));
    this.#speller = new Speller(vocabulary);
  }

  /** Whatever shares a word with the query, best first. An item whose name is the whole query leads. */
  search(query: string): T[] {
    const meanings = distinct(this.#thesaurus.meanings(this.#speller.wordsOf(query)));
    const scoresByMeaning = meanings.map((meaning) => this.#scores(meaning));
    const hits = this.#items.flatMap((item, id) => {
      const scores = scoresByMeaning.flatMap((byItem) => byItem.get(id) ?? []);
      const score = scores.reduce((sum, each) => sum + each, 0) * scores.length;
      return scores.length === 0 ? [] : { item, score };
    }).sort((a, b) => b.score - a.score);
    const weakest = (hits[0]?.score ?? 0) * WEAKEST_SHARE;
    const ranked = hits.filter(({ score }) => score >= weakest).map(({ item }) => item);
    const whole = bareName(query);
    return [...new Set([...this.#items.filter((_, id) => this.#bareNames[id] === whole), ...ranked])];
  }

  /** A meaning counts once, by its best term, or words that have synonyms would drown out those that have none. */
  #scores({ terms }: Meaning): Map<number, number> {
    const byItem = new Map<number, number>();
    for (const { id, score } of terms.flatMap((term) => this.#engine.search(term))) {
      byItem.set(id, Math.max(score, byItem.get(id) ?? 0));
    }
    return byItem;
  }
}
