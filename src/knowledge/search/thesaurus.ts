import { stemmer } from "stemmer";
import { HAN, isStopWord, splitWords } from "./words.ts";

const LONGEST_PHRASE = 3;
const LONGEST_CHINESE_WORD = 6;

/** Turns words into search terms: their stems, and a shared term for each group of synonyms they belong to. */
export class Thesaurus {
  /** Every word that appears in a group, as written. */
  readonly words = new Set<string>();
  readonly #concepts = new Map<string, string[]>();

  /** @param groups Each is a comma-separated list of words and phrases that mean the same. */
  constructor(groups: readonly string[]) {
    for (const [index, group] of groups.entries()) {
      for (const phrase of group.split(",").map(splitWords)) {
        for (const word of phrase) this.words.add(word);
        const key = phrase.map(stemmer).join("_");
        this.#concepts.set(key, [...new Set([...this.#concepts.get(key) ?? [], `~${index}`])]);
      }
    }
  }

  /**
   * For each word or listed phrase, the terms that stand for it. A phrase does not stand for its words, since
   * a "long section" is no kind of section.
   * @param keepParts Gives the stems of a phrase's words too, so that an indexed text is found by any one of them.
   */
  meanings(words: string[], { keepParts = false } = {}): string[][] {
    const stems = words.map(stemmer);
    let coveredTo = 0;
    return words.flatMap((word, start) => {
      if (HAN.test(word)) return this.#chineseMeanings(word);
      const own = isStopWord(word) ? [] : stems.slice(start, start + 1);
      const parts = keepParts ? [own] : [];
      if (start < coveredTo) return parts;
      for (let end = Math.min(start + LONGEST_PHRASE, stems.length); end > start + 1; end--) {
        const phrase = stems.slice(start, end).join("_");
        const concepts = this.#concepts.get(phrase);
        if (!concepts) continue;
        coveredTo = end;
        return [...parts, [phrase, ...concepts]];
      }
      return [[...own, ...this.#concepts.get(stems[start] ?? "") ?? []]];
    });
  }

  /** Pairs of characters match what no dictionary lists; listed words also reach their English synonyms. */
  #chineseMeanings(run: string): string[][] {
    let coveredTo = 0;
    return run.split("").map((_, start) => {
      const pair = start + 2 <= run.length || run.length === 1 ? [run.slice(start, start + 2)] : [];
      for (
        let end = Math.min(start + LONGEST_CHINESE_WORD, run.length);
        end > Math.max(start, coveredTo);
        end--
      ) {
        const concepts = this.#concepts.get(run.slice(start, end));
        if (!concepts) continue;
        coveredTo = end;
        return [...pair, ...concepts];
      }
      return pair;
    });
  }
}
