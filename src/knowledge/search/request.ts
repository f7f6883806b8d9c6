// The shape of a request: what is to be done, to what, and under which circumstances.
import { distinct, type Kind, type Meaning } from "./thesaurus.ts";
import { HAN } from "./words.ts";

/** In "label the storm pipes on this sheet": the lead, a modifier, the head, and a circumstance. A target is what
 * something is converted or exported to. */
export type Role = "lead" | "modifier" | "head" | "circumstance" | "target";

export interface Word extends Meaning {
  role: Role;
  kind: Kind | "unlisted" | "hanPair";
  /** How much of the request it is. */
  weight: number;
}

/** What a request does to the document. Keywords alone do not say. */
export type Intent = "asks" | "makes" | "changes" | "unsaid";

const ROLE_WEIGHTS: Record<Role, number> = {
  lead: 1.5,
  modifier: 0.8,
  head: 1.4,
  circumstance: 0.6,
  target: 1.2,
};

const KIND_WEIGHTS: Record<Word["kind"], number> = {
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

const CONVERTS = /^(convert|turn|export|save|send)$/;

/** What the user calls a thing, and how much of it there is, say nothing of the work. */
const VALUES = [
  /(?<=\S\s+)["“][^"”]*["”]/g,
  /(?<=\b(called|named|layer|saying|says?|word|mentions?) )([A-Z]\S*\s*)+/g,
  /(?<=\S )[A-Z]\S*(?= layer\b)/g,
  /(?<=\S )([A-Z][a-z]+ )+(Street|Road|Avenue|Drive|Court|Lane|Way)\b/g,
  /\b[A-Z]{1,3}-[A-Z\d-]+\b/g,
  /(?<=\d)\s*(square |cubic )?(feet|foot|inch(es)?|in\.|(milli|centi)?met(re|er)s?|high|long|deep)\b/gi,
];

const POLITE_START =
  /^\W*((please|(can|could|would|will) (you|we|i)|how (do|can|would) (i|you|we)|how to|(i|we)('d| would)? (need|want|like|have) (you )?to|help me|let'?s|now|just)\s+)+/i;

/** Light verbs take their meaning from what follows them. */
const PLAINER_VERBS: [RegExp, string][] = [
  // "Turn the layer off" says "turn off".
  [
    /^(turn|switch|clean|take|break|pull|cut|set|lay|line|bring)( .{1,60}?) (on|off|up|out|apart|in)\W*$/i,
    "$1 $3$2",
  ],
  [/^(turn|make)(?= .{1,60} into )/i, "convert"],
  [/^make(?= (the|it|them|these|those|this|that|all|everything)\b)/i, "change"],
  [/^(put|place)(?= .{1,60} on(to)? .{0,30}layer)/i, "move"],
  [/^drop(?= an? )/i, "place"],
  [/^write(?= .{0,60}\b(out|csv|file|excel)\b)/i, "export"],
];

/** As the US National CAD Standard names them. */
const LAYER_NAME = /\b[A-Z]-[A-Z]{4}[A-Z\d-]*/g;

const ASKS =
  /^\W*(show|list|tell|summari[sz]e|describe|report|count|find|check|calculate|compute|measure|get|what|which|where|why|is|are|any|do|does|did|how)\b|什么|多少|几(?!何)|哪|是否|有没有/i;

/** A table or a report is no thing in the document. */
const MAKES =
  /^\W*(create|add|draw|build|insert|place|put|make|design|lay|generate|model|new|set up)\b(?!.*\b(table|report|list|schedule|summary|sheets?|picture|file|csv)\b)/i;

const ONLY_READS =
  /^\W*(audit|verify|validate|review|inspect|qc|compare|export|send|plot|print|publish|save|dump|write)\b/i;

/** Without its values and its opening courtesies. */
export function gistOf(query: string): string {
  const bare = query.replace(POLITE_START, "").replace(LAYER_NAME, "layer");
  const order = PLAINER_VERBS.reduce((text, [pattern, verb]) => text.replace(pattern, verb), bare);
  return VALUES.reduce((text, pattern) => text.replace(pattern, " "), order);
}

export function intentOf(gist: string, [first]: Word[]): Intent {
  if (ASKS.test(gist)) return "asks";
  if (MAKES.test(gist)) return "makes";
  return first?.kind === "action" && !ONLY_READS.test(gist) ? "changes" : "unsaid";
}

/**
 * The main clause ends at the first preposition after it has said something. Its head is its last word, or the last
 * before "of". A word such as "offset" or "group" is a verb only at the start.
 */
export function withRoles(meanings: Meaning[]): Word[] {
  const said = meanings.map((meaning, place) => ({ ...meaning, kind: kindOf(meaning, place === 0) }));
  const isContent = ({ terms, kind }: typeof said[number]) =>
    terms.length > 0 && kind !== "common" && kind !== "hanPair";
  const start = said.findIndex((word) => isContent(word) && word.kind !== "action");
  const upTo = (ends: (text: string) => boolean) => {
    const end = said.findIndex(({ text }, place) => place > start && ends(text));
    return (end < 0 ? said : said.slice(0, end)).filter(({ terms }) => terms.length > 0);
  };
  const main = upTo((text) => STARTS_A_CIRCUMSTANCE.has(text));
  const head = upTo((text) => text === "of" || STARTS_A_CIRCUMSTANCE.has(text)).findLast(isContent);
  const to = CONVERTS.test(said[0]?.text ?? "")
    ? said.findIndex(({ text }) => /^(to|into|as)$/.test(text))
    : -1;
  const rest = to < 0 ? [] : said.slice(to + 1);
  const end = rest.findIndex(({ text }) => STARTS_A_CIRCUMSTANCE.has(text));
  const target = (end < 0 ? rest : rest.slice(0, end)).findLast(isContent);
  const roleOf = (word: typeof said[number]): Role => {
    if (word === target) return "target";
    if (word === head) return "head";
    if (word === main[0]) return "lead";
    return main.includes(word) ? "modifier" : "circumstance";
  };
  return distinct(said.map((word) => {
    const role = roleOf(word);
    return { ...word, role, weight: ROLE_WEIGHTS[role] * KIND_WEIGHTS[word.kind] };
  }));
}

export function asExample(word: Word): Word {
  return { ...word, kind: "example", weight: ROLE_WEIGHTS[word.role] * KIND_WEIGHTS.example };
}

function kindOf({ kinds, text }: Meaning, isFirst: boolean): Word["kind"] {
  // A participle describes: "the attached file" attaches nothing.
  const isAction = kinds.includes("action") && !/[^e]ed$/.test(text);
  if (isAction && isFirst && !/[^s]s$/.test(text)) return "action";
  // Two neighbouring Chinese characters may be no word at all.
  const otherwise = isAction ? "action" : HAN.test(text) ? "hanPair" : "unlisted";
  return kinds.find((kind) => kind !== "action") ?? otherwise;
}
