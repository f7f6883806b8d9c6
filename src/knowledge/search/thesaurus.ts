import { HAN, isStopWord, splitWords, stemOf } from "./words.ts";

const DERIVED = /.{4}(ing|ity|ment|al)$/;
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
  /** Those of its groups. A word that is not listed has none. */
  kinds: Kind[];
}

/** The first of each, without filler words. */
export function distinct<M extends Meaning>(meanings: M[]): M[] {
  const keys = meanings.map(({ terms }) => terms.join());
  return meanings.filter((_, place) => keys[place] !== "" && keys.indexOf(keys[place] ?? "") === place);
}

/** Turns words into search terms: their stems, and a shared term for each group of synonyms they belong to. */
export class Thesaurus {
  /** Every word that appears in a group, as written. */
  readonly words: Set<string>;
  readonly #keptApart: Set<string>;
  readonly #concepts = new Map<string, string[]>();
  readonly #phraseStarts = new Set<string>();
  readonly #kinds = new Map<string, Kind>();

  /** @param groups Each is a comma-separated list of words and phrases that mean the same. */
  constructor(groups: readonly (readonly [Kind, readonly string[]])[]) {
    const lines = groups.flatMap(([kind, lines]) =>
      lines.map((line) => ({ kind, phrases: line.split(",").map(splitWords) }))
    );
    this.words = new Set(lines.flatMap(({ phrases }) => phrases.flat()));
    const singleWords = (from: typeof lines) =>
      from.flatMap(({ phrases }) => phrases.filter((phrase) => phrase.length === 1).flat());
    // "Visibility" names a field of work, and "visible" does not.
    const derived = singleWords(lines.filter(({ kind }) => kind === "subject")).filter((word) =>
      DERIVED.test(word)
    );
    this.#keptApart = new Set([...longerOfEachStem(singleWords(lines)), ...derived]);
    for (const { kind, phrases } of lines) this.#add(phrases, kind);
  }

  /**
   * A phrase does not stand for its words, since a "long section" is no kind of section.
   * @param keepParts Gives the stems of a phrase's words too, so that an indexed text is found by any one of them.
   */
  meanings(words: string[], { keepParts = false } = {}): Meaning[] {
    const stems = words.map((word) => this.#stemOf(word));
    let coveredTo = 0;
    return words.flatMap((word, start) => {
      if (HAN.test(word)) return this.#chineseMeanings(word);
      const own = isStopWord(word) ? [] : stems.slice(start, start + 1);
      const parts = keepParts ? [this.#meaning(word, own)] : [];
      if (start < coveredTo) return parts;
      const longest = this.#phraseStarts.has(stems[start] ?? "") ? LONGEST_PHRASE : 1;
      for (let end = Math.min(start + longest, stems.length); end > start + 1; end--) {
        const phrase = stems.slice(start, end).join("_");
        const concepts = this.#concepts.get(phrase);
        if (!concepts) continue;
        coveredTo = end;
        return [...parts, this.#meaning(words.slice(start, end).join(" "), [phrase], concepts)];
      }
      const isFiller = own.length === 0 && !this.words.has(word);
      return [this.#meaning(word, own, isFiller ? [] : this.#concepts.get(stems[start] ?? ""))];
    });
  }

  #meaning(text: string, own: string[], concepts: string[] = []): Meaning {
    return {
      text,
      terms: [...own, ...concepts],
      kinds: concepts.flatMap((concept) => this.#kinds.get(concept) ?? []),
    };
  }

  #stemOf(word: string): string {
    const singular = word.endsWith("s") ? word.slice(0, -1) : word;
    return this.#keptApart.has(singular) ? singular : stemOf(word);
  }

  #add(phrases: string[][], kind: Kind): void {
    const concept = `~${this.#kinds.size}`;
    this.#kinds.set(concept, kind);
    for (const phrase of phrases) {
      const key = phrase.map((word) => this.#stemOf(word)).join("_");
      if (phrase.length > 1) this.#phraseStarts.add(this.#stemOf(phrase[0] ?? ""));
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

/** Listed words that share a stem do not share a meaning: "alignment" is no form of "align", nor "unite" of "unit". */
function longerOfEachStem(words: string[]): Set<string> {
  const families = Map.groupBy(new Set(words), stemOf).values();
  return new Set(families.flatMap((family) => family.sort((a, b) => a.length - b.length).slice(1)));
}
