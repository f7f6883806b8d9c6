import { distance } from "fastest-levenshtein";
import { isOneSlip } from "../../base/names.ts";
import { HAN, isStopWord, splitWords, stemOf } from "./words.ts";

const MAX_QUERY_WORDS = 40;

/** Mends the typos of a query, by the words of what is searched. */
export class Speller {
  readonly #vocabulary: Set<string>;
  readonly #stems: Set<string>;

  constructor(vocabulary: Set<string>) {
    this.#vocabulary = vocabulary;
    this.#stems = new Set([...vocabulary].map(stemOf));
  }

  wordsOf(query: string): string[] {
    return splitWords(query).slice(0, MAX_QUERY_WORDS).flatMap((word) => this.#respell(word));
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
