import { CAD_TERMS } from "../search/cad_terms.ts";
import { RankedIndex, type Ranking, type SearchField } from "../search/ranked_index.ts";
import type { Skill } from "./skill.ts";

const FIELDS: Record<string, SearchField<Skill>> = {
  name: { weight: 3, text: (skill) => skill.name },
  description: { weight: 2, text: (skill) => skill.description },
  aliases: { weight: 2, text: (skill) => skill.aliases.join(". ") },
  topics: { weight: 1, text: (skill) => [skill.category, ...skill.workflowTags].join(" ") },
  parameters: {
    weight: 0.5,
    text: (skill) =>
      skill.parameters.map(({ name, description = "" }) => `${name} ${description}`).join(". "),
  },
  notes: { weight: 0.3, text: ({ notes }) => `${notes.before} ${notes.after}` },
};

/** Asks for a fact. "How do I" and "can you" ask for work, and do not count. */
const QUESTION =
  /^\s*(show|list|what|which|where|why|is|are|do|does|did|how (?!do|to|can|would))\b|什么|多少|几(?!何)|哪|是否|有没有/i;
const WRITE_SHARE_IN_A_QUESTION = 0.5;

const indexes = new WeakMap<readonly Skill[], RankedIndex<Skill>>();

/** The index lasts as long as the list it was built from. */
export function searchSkills(skills: readonly Skill[], query: string): Ranking<Skill> {
  const index = indexes.get(skills) ?? new RankedIndex(skills, FIELDS, CAD_TERMS);
  indexes.set(skills, index);
  const asks = QUESTION.test(query);
  return index.rank(query, (skill) => asks && skill.requiresWrite ? WRITE_SHARE_IN_A_QUESTION : 1);
}
