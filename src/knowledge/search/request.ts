// The shape of a request: what is to be done, to what, and under which circumstances.
import { distinct } from "./ranked_index.ts";
import type { Kind, Meaning } from "./thesaurus.ts";
import { HAN } from "./words.ts";

/** In "label the storm pipes on this sheet": the lead, a modifier, the head, and a circumstance. */
export type Role = "lead" | "modifier" | "head" | "circumstance";

export interface Word extends Meaning {
  role: Role;
}

const ROLE_WEIGHTS: Record<Role, number> = { lead: 1.5, modifier: 0.8, head: 1.4, circumstance: 0.6 };

const KIND_WEIGHTS: Record<Kind | "unlisted" | "hanPair", number> = {
  common: 0.35,
  action: 1.3,
  measure: 1,
  thing: 1,
  subject: 1.3,
  example: 0.25,
  unlisted: 0.65,
  hanPair: 0.1,
};

const STARTS_A_CIRCUMSTANCE = new Set(
  ("for to from at on in into onto with without by along between under over above below around near inside within " +
    "through across against so that which where because as like using per every each before after")
    .split(" "),
);

/** What the user calls a thing, and how much of it there is, say nothing of the work. */
const VALUES = [
  /(?<=\S\s+)["“][^"”]*["”]/g,
  /(?<=\b(called|named|layer|saying|says?|word|mentions?) )([A-Z]\S*\s*)+/g,
  /(?<=\S )[A-Z]\S*(?= layer\b)/g,
  /(?<=\S )([A-Z][a-z]+ )+(Street|Road|Avenue|Drive|Court|Lane|Way)\b/g,
  /\b[A-Z]{1,3}-[A-Z\d-]+\b/g,
  /(?<=\d)\s*(square |cubic )?(feet|foot|inch(es)?|in\.|(milli|centi)?met(re|er)s?|high|long|deep)\b/gi,
];

/** Asks for a fact. "How do I" and "can you" ask for work, and do not count. */
const QUESTION =
  /^\s*(show|list|what|which|where|why|is|are|do|does|did|how (?!do|to|can|would))\b|什么|多少|几(?!何)|哪|是否|有没有/i;

const MAKES_A_THING =
  /^\W*(create|add|draw|build|insert|place|put|make|design|lay)\b(?!.*\b(table|report|list|schedule|summary|sheets?|picture|file|csv)\b)/i;

export function withoutValues(query: string): string {
  return VALUES.reduce((text, pattern) => text.replace(pattern, " "), query);
}

export function isQuestion(query: string): boolean {
  return QUESTION.test(query);
}

/** A table or a report is no thing in the document. */
export function makesAThing(query: string): boolean {
  return MAKES_A_THING.test(query);
}

/** The main clause ends at the first preposition after it has said something, and its last word is its head. */
export function withRoles(meanings: Meaning[]): Word[] {
  const isContent = ({ terms, kind }: Meaning) => terms.length > 0 && kind !== "common";
  const start = meanings.findIndex((meaning) => isContent(meaning) && meaning.kind !== "action");
  const cut = meanings.findIndex(({ text }, place) => place > start && STARTS_A_CIRCUMSTANCE.has(text));
  const main = (cut < 0 ? meanings : meanings.slice(0, cut)).filter(({ terms }) => terms.length > 0);
  const head = main.findLast((meaning) => isContent(meaning) && !isHanPair(meaning));
  const roleOf = (meaning: Meaning): Role =>
    meaning === head
      ? "head"
      : meaning === main[0]
      ? "lead"
      : main.includes(meaning)
      ? "modifier"
      : "circumstance";
  return distinct(meanings.map((meaning) => ({ ...meaning, role: roleOf(meaning) })));
}

export function weightOf(word: Word): number {
  return ROLE_WEIGHTS[word.role] * KIND_WEIGHTS[word.kind ?? (isHanPair(word) ? "hanPair" : "unlisted")];
}

/** Two neighbouring Chinese characters, which may be no word at all. */
export function isHanPair({ kind, text }: Meaning): boolean {
  return kind === undefined && HAN.test(text);
}
