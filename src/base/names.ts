import { distance } from "fastest-levenshtein";

const COMPARED_LENGTH = 64;

/** The candidates closest to a name, for "did you mean" advice. Those that contain it, or it them, come first. */
export function nearestNames(name: string, candidates: readonly string[], count = 1): string[] {
  const wanted = name.slice(0, COMPARED_LENGTH).toLowerCase();
  const scored = candidates.map((candidate) => {
    const lower = candidate.toLowerCase();
    const related = Math.min(wanted.length, lower.length) > 2 &&
      (lower.includes(wanted) || wanted.includes(lower));
    const edits = distance(wanted, lower);
    return { candidate, score: related ? edits / 4 : edits };
  });
  return scored.sort((a, b) => a.score - b.score).slice(0, count).map(({ candidate }) => candidate);
}
