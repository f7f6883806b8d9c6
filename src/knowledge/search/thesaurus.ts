import { HAN, isStopWord, splitWords, stemOf } from "./words.ts";

const LONGEST_PHRASE = 4;
const LONGEST_CHINESE_WORD = 6;

/**
 * What a meaning says about the work that is asked for. A `common` one fits nearly any work, a `thing` is a kind of
 * object that general commands take too, and a `subject` is a field of work of its own. An `example` is what the
 * user happens to be working on, such as a chair, which says little of the work.
 */
export type Kind = "common" | "action" | "measure" | "thing" | "subject" | "example";

/** One word or listed phrase. */
export interface Meaning {
  text: string;
  /** Any of them is a match. A filler word has none. */
  terms: string[];
  /** That of its first group. Undefined for a word that is not listed. */
  kind: Kind | undefined;
}

/** Turns words into search terms: their stems, and a shared term for each group of synonyms they belong to. */
export class Thesaurus {
  /** Every word that appears in a group, as written. */
  readonly words = new Set<string>();
  readonly #concepts = new Map<string, string[]>();
  readonly #kinds = new Map<string, Kind>();

  /** @param groups Each is a comma-separated list of words and phrases that mean the same. */
  constructor(groups: readonly (readonly [Kind, readonly string[]])[]) {
    for (const [kind, lines] of groups) {
      for (const line of lines) this.#add(line, kind);
    }
  }

  /**
   * A phrase does not stand for its words, since a "long section" is no kind of section.
   * @param keepParts Gives the stems of a phrase's words too, so that an indexed text is found by any one of them.
   */
  meanings(words: string[], { keepParts = false } = {}): Meaning[] {
    const stems = words.map(stemOf);
    let coveredTo = 0;
    return words.flatMap((word, start) => {
      if (HAN.test(word)) return this.#chineseMeanings(word);
      const own = isStopWord(word) ? [] : stems.slice(start, start + 1);
      const parts = keepParts ? [this.#meaning(word, own)] : [];
      if (start < coveredTo) return parts;
      for (let end = Math.min(start + LONGEST_PHRASE, stems.length); end > start + 1; end--) {
        const phrase = stems.slice(start, end).join("_");
        const concepts = this.#concepts.get(phrase);
        if (!concepts) continue;
        coveredTo = end;
        return [...parts, this.#meaning(words.slice(start, end).join(" "), [phrase], concepts)];
      }
      return [this.#meaning(word, own, this.#concepts.get(stems[start] ?? ""))];
    });
  }

  #meaning(text: string, own: string[], concepts: string[] = []): Meaning {
    return { text, terms: [...own, ...concepts], kind: this.#kinds.get(concepts[0] ?? "") };
  }

  #add(line: string, kind: Kind): void {
    const concept = `~${this.#kinds.size}`;
    this.#kinds.set(concept, kind);
    for (const phrase of line.split(",").map(splitWords)) {
      for (const word of phrase) this.words.add(word);
      const key = phrase.map(stemOf).join("_");
      this.#concepts.set(key, [...new Set([...this.#concepts.get(key) ?? [], concept])]);
    }
  }

  /** Pairs of characters match what no dictionary lists; listed words also reach their English synonyms. */
  #chineseMeanings(run: string): Meaning[] {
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
        return this.#meaning(run.slice(start, end), pair, concepts);
      }
      return this.#meaning(pair.join(), pair);
    });
  }
}
