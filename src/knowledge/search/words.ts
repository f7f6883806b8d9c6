import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  ("a about all also an and any are as at be been by can could did do does each for from get give has have " +
    "how i if in into is it its just let me my need of on one onto or our please should so some tell than that " +
    "the their them then there these they this those to us using want was we were what when where whether " +
    "per either here now like many much very too up out not no only same other after before which who will with would you your s t " +
    "two three four five six seven eight nine ten twelve half first last next another whole entire both few " +
    "old current various several really quick quickly bit little got let lets now yet still again more less " +
    "along between under over above below around near inside within through across against behind beside " +
    "without off down back there why am no any every ones go goes going come comes use used keep take bring " +
    "ft mm cm km m sq percent degree degrees north south east west left right wide thick tall " +
    "something someone somewhere anyone won don doesn isn didn aren way away far actually possible able try help " +
    "anywhere everywhere already ready please thanks kindly currently exactly roughly properly correctly closely " +
    "automatically but most such being had am ve ll re sure know think seem seems okay ok well enough own together " +
    "northeast northwest southeast southwest second third fourth fifth twenty thirty fifty hundred thousand " +
    "today yesterday latest given specific certain single multiple individual simple nice inward inwards outward outwards")
    .split(" "),
);

/** Nouns that mean something other than the verb they come from. */
const NOUNS =
  /^(opening|parking|building|drawing|marking|lighting|bearing|crossing|landing|fitting|leader|marker)s?$/;

const stems = new Map<string, string>();
const MAX_REMEMBERED_STEMS = 20_000;

export const HAN = /\p{Script=Han}/u;

/**
 * Lower-case words without accents, split at `_`, `-` and camel-case humps. A run of Chinese characters
 * stays whole, since only a dictionary can divide it.
 */
export function splitWords(text: string): string[] {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .toLowerCase()
    .match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
}

/** Numbers count too: in a request they are values, not topics. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word) || /^\d+(st|nd|rd|th|mm|m|ft|x\d*)?$|^[a-z]\d+$/.test(word);
}

/** A name, however it is spaced. */
export function bareName(text: string): string {
  return splitWords(text).join("");
}

export function stemOf(word: string): string {
  if (stems.size > MAX_REMEMBERED_STEMS) stems.clear();
  const stem = stems.get(word) ?? NOUNS.exec(word)?.[1] ?? stemmer(word);
  stems.set(word, stem);
  return stem;
}
