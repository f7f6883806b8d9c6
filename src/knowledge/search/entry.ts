// An offer, read into the terms that a request is compared with.
import { CAD_TERMS } from "./cad_terms.ts";
import { withRoles, type Word } from "./request.ts";
import type { Meaning } from "./thesaurus.ts";
import { bareName, splitWords } from "./words.ts";

/** A skill or a command, as the search sees it. */
export interface Offer {
  name: string;
  description: string;
  aliases: readonly string[];
  /** Its tags or the values of its options, so that "box" finds create_object. */
  choices: string;
  writes: boolean;
  /** It works on objects of any kind, so a request may name walls or curves. */
  takesAnything: boolean;
}

/** A request, or one way in which an offer says what it does. */
export interface Phrase {
  words: Word[];
  terms: Set<string>;
  verb: Word | undefined;
  head: Word | undefined;
  target: Word | undefined;
}

export function phraseOf(words: Word[]): Phrase {
  return {
    words,
    terms: new Set(words.flatMap(({ terms }) => terms)),
    verb: words[0]?.kind === "action" ? words[0] : undefined,
    head: words.find(({ role }) => role === "head"),
    target: words.find(({ role }) => role === "target"),
  };
}

export function isIn({ terms }: Meaning, others: Set<string>): boolean {
  return terms.some((term) => others.has(term));
}

export class Entry<T extends Offer = Offer> {
  readonly offer: T;
  readonly bareName: string;
  /** The terms of its name, description, aliases and choices. */
  readonly stated: Set<string>;
  /** The words of the same, as written. */
  readonly words: string[];
  readonly #sayings: string[][];
  #phrases: Phrase[] | undefined;

  constructor(offer: T) {
    this.offer = offer;
    this.bareName = bareName(offer.name);
    this.#sayings = [offer.name, offer.description, ...offer.aliases].map(splitWords);
    const texts = [...this.#sayings, splitWords(offer.choices)];
    this.words = texts.flat();
    const meanings = texts.flatMap((words) => CAD_TERMS.meanings(words, { keepParts: true }));
    this.stated = new Set(meanings.flatMap(({ terms }) => terms));
  }

  /** Its name, its description and each alias. */
  get phrases(): Phrase[] {
    return this.#phrases ??= this.#sayings.map((words) => phraseOf(withRoles(CAD_TERMS.meanings(words))));
  }
}
