// What speaks for and against an offer as the answer to a request.
import { type Entry, isIn, type Phrase } from "./entry.ts";
import type { Task } from "./other_work.ts";
import type { Intent, Word } from "./request.ts";

export interface Request extends Phrase {
  intent: Intent;
  /** For each word that an offer states: 1 when only one does, and near 0 when all do. */
  rarity: Map<Word, number>;
  /** What it asks for of the work in OTHER_WORK. */
  otherWork: Task[];
}

/** Each sign is a share from 0 to 1, a count, or a yes or no. weights.ts says how much it counts. */
export type Evidence = Record<string, number | boolean>;

const OFTEN = 3;
const FIRST_ALIAS = 2;
const RARE = 0.75;

export function evidenceFor(entry: Entry, request: Request): Evidence {
  return Object.assign(
    ofTheRequest(request),
    ofSharedWords(entry, request),
    ofPhrasing(entry, request),
    ofUnmetWords(entry, request),
    ofEffect(entry, request),
  );
}

/** The same for every offer. Work that no offer states is the surest sign that none fits. */
function ofTheRequest({ words, intent, rarity }: Request): Evidence {
  const unserved = words.filter((word) =>
    !rarity.has(word) && (word.kind === "action" || word.kind === "subject")
  );
  return {
    always: 1,
    length: Math.log(words.length),
    isQuestion: intent === "asks",
    isKeywords: intent === "unsaid",
    unservedWork: unserved.length > 0,
  };
}

function ofSharedWords({ stated, phrases }: Entry, { words, rarity }: Request): Evidence {
  const shared = words.filter((word) => isIn(word, stated));
  const rarityOf = (word: Word) => rarity.get(word) ?? 0;
  const timesSaid = (word: Word) => phrases.filter(({ terms }) => isIn(word, terms)).length;
  const isInPassing = (word: Word) =>
    timesSaid(word) < 2 &&
    !phrases.some(({ head, words: [first] }) => agree(head, word) || agree(first, word));
  return {
    shared: shareOf(words, (word) => shared.includes(word)),
    sharedWithoutSynonyms: shareOf(words, ({ terms: [own = ""] }) => stated.has(own)),
    sharedOften: shareOf(words, (word) => Math.min(timesSaid(word), OFTEN) / OFTEN),
    sharedRareWords: Math.log1p(shared.reduce((sum, word) => sum + word.weight * rarityOf(word), 0)),
    subjectOnlyInPassing: shared.some((word) =>
      word.kind === "subject" && rarityOf(word) > RARE && isInPassing(word)
    ),
  };
}

/** A wordy offer has many of a request's words, but seldom in one phrase, or in the same order. */
function ofPhrasing({ phrases }: Entry, { words, terms, target, otherWork }: Request): Evidence {
  const echoes = phrases.map((phrase) => shareOf(phrase.words, (word) => isIn(word, terms)));
  const hasPair = (first: Word | undefined, second: Word) =>
    phrases.some((phrase) =>
      phrase.words.some((word, place) => agree(word, second) && agree(phrase.words[place - 1], first))
    );
  const isAbout = (phrase: Phrase, object: Word) =>
    agree(phrase.head, object) || agree(phrase.target, object);
  // An alias is loosely worded, so it claims listed work only by the very verb.
  const does = ({ verb, object }: Task) =>
    phrases.some((phrase, place) => {
      const [first] = phrase.words;
      return isAbout(phrase, object) &&
        (place < FIRST_ALIAS ? agree(first, verb) : first?.terms[0] === verb.terms[0]);
    });
  const undone = otherWork.filter((task) => !does(task)).flatMap(({ verb, object }) => [verb, object]);
  return {
    nameEchoed: echoes[0] ?? 0,
    phraseEchoed: Math.max(...echoes),
    inOnePhrase: Math.max(...phrases.map((phrase) => shareOf(words, (word) => isIn(word, phrase.terms)))),
    samePairs: words.filter((word, place) => hasPair(words[place - 1], word)).length / words.length,
    otherTarget: target !== undefined && !phrases.some((phrase) => isAbout(phrase, target)),
    otherWork: undone.length > 0,
    otherWorkShare: shareOf(words, (word) => undone.includes(word)),
  };
}

function ofUnmetWords({ offer, stated }: Entry, { words, verb }: Request): Evidence {
  const isObject = ({ kind, role }: Word) =>
    role !== "lead" && role !== "target" && (kind === "thing" || kind === "example" || kind === "unlisted");
  const unstated = words.filter((word) => !isIn(word, stated));
  const taken = offer.takesAnything ? unstated.filter(isObject) : [];
  const unmet = unstated.filter((word) => !taken.includes(word));
  const countInMainClause = (wanted: Word["kind"]) =>
    unmet.filter(({ role, kind }) => role !== "circumstance" && kind === wanted).length;
  return {
    takenAsAnyObject: shareOf(words, (word) => taken.includes(word)),
    verbOnAnyObject: offer.takesAnything && verb !== undefined && unmet.length === 0,
    targetUnmet: unmet.some(({ role }) => role === "target"),
    subjectsUnmet: countInMainClause("subject"),
    measuresUnmet: countInMainClause("measure"),
    unlistedUnmet: countInMainClause("unlisted"),
    circumstancesUnmet: shareOf(words, (word) => word.role === "circumstance" && unmet.includes(word)),
  };
}

function ofEffect({ offer: { writes } }: Entry, { intent }: Request): Evidence {
  return {
    writesWhenAsked: writes && intent === "asks",
    readsWhenOrdered: !writes && (intent === "makes" || intent === "changes"),
  };
}

function shareOf(words: Word[], counts: (word: Word) => boolean | number): number {
  const total = words.reduce((sum, { weight }) => sum + weight, 0);
  return total === 0 ? 0 : words.reduce((sum, word) => sum + word.weight * Number(counts(word)), 0) / total;
}

function agree(first: Word | undefined, second: Word | undefined): boolean {
  return first?.terms.some((term) => second?.terms.includes(term)) ?? false;
}
