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
        const key = phrase.map(stemmer).join(" ");
        this.#concepts.set(key, [...new Set([...this.#concepts.get(key) ?? [], `~${index}`])]);
      }
    }
  }

  terms(words: string[]): string[] {
    const stems = words.map(stemmer);
    return words.flatMap((word, start) => {
      if (HAN.test(word)) return this.#chineseTerms(word);
      const terms = isStopWord(word) ? [] : stems.slice(start, start + 1);
      for (let end = start + 1; end <= Math.min(start + LONGEST_PHRASE, stems.length); end++) {
        terms.push(...this.#concepts.get(stems.slice(start, end).join(" ")) ?? []);
      }
      return terms;
    });
  }

  /** Pairs of characters match what no dictionary lists; listed words also reach their English synonyms. */
  #chineseTerms(run: string): string[] {
    const terms: string[] = [];
    let coveredTo = 0;
    for (let start = 0; start < run.length; start++) {
      if (start + 2 <= run.length || run.length === 1) terms.push(run.slice(start, start + 2));
      for (
        let end = Math.min(start + LONGEST_CHINESE_WORD, run.length);
        end > Math.max(start, coveredTo);
        end--
      ) {
        const concepts = this.#concepts.get(run.slice(start, end));
        if (!concepts) continue;
        terms.push(...concepts);
        coveredTo = end;
      }
    }
    return terms;
  }
}
