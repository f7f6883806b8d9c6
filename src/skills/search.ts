import { CAD_TERMS } from "../search/cad_terms.ts";
import { RankedIndex, type SearchField } from "../search/ranked_index.ts";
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

const indexes = new WeakMap<readonly Skill[], RankedIndex<Skill>>();

/** Best first. The index lasts as long as the list it was built from. */
export function searchSkills(skills: readonly Skill[], query: string): Skill[] {
  const index = indexes.get(skills) ?? new RankedIndex(skills, FIELDS, CAD_TERMS);
  indexes.set(skills, index);
  return index.search(query);
}
