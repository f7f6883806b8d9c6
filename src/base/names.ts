import { distance } from "fastest-levenshtein";

const COMPARED_LENGTH = 64;

/** The candidates that a name may be a slip for, closest first. plugin/Core/Errors/Names.cs has the same rule. */
export function closeNames(name: string, candidates: readonly string[], count = 1): string[] {
  const wanted = name.slice(0, COMPARED_LENGTH).toLowerCase();
  const scored = candidates.flatMap((candidate) => {
    const lower = candidate.toLowerCase();
    const edits = distance(wanted, lower);
    if (isOneSlip(wanted, lower) && lower.length > 1) return { candidate, score: Math.min(edits, 1) };
    if (isPartOf(wanted, lower) || isPartOf(lower, wanted)) return { candidate, score: 1 + edits / 4 };
    return edits <= Math.max(wanted.length, lower.length) / 3 ? { candidate, score: edits } : [];
  });
  return scored.sort((a, b) => a.score - b.score).slice(0, count).map(({ candidate }) => candidate);
}

/** A sentence that starts with a space, or nothing when no candidate is close. */
export function didYouMean(name: string, candidates: readonly string[], count = 1): string {
  const close = closeNames(name, candidates, count).map((candidate) => `"${candidate}"`);
  return close.length > 0 ? ` Did you mean ${close.join(" or ")}?` : "";
}

/** One letter wrong, added or lost, or two swapped. */
export function isOneSlip(word: string, candidate: string): boolean {
  if (Math.abs(word.length - candidate.length) > 1) return false;
  const letters = (text: string) => [...text].sort().join("");
  const edits = distance(word, candidate);
  return edits <= 1 || (edits === 2 && letters(word) === letters(candidate));
}

function isPartOf(part: string, whole: string): boolean {
  return part.length > 2 && whole.includes(part);
}
