import type { Contract } from "../../contracts/contract.ts";
import { CAD_TERMS } from "./cad_terms.ts";
import { RankedIndex, type SearchField } from "./ranked_index.ts";

const MAX_MATCHES = 8;

/** The commands that match some words, best first. */
export function searchCommands(query: string, contracts: Contract[]): Contract[] {
  const fields: Record<string, SearchField<Contract>> = {
    name: { weight: 4, text: ({ name }) => name },
    description: { weight: 2, text: ({ description }) => description },
    details: { weight: 1, text: ({ details = "" }) => details },
    // "box" should find create_object.
    choices: {
      weight: 2,
      text: (contract) =>
        Object.values(contract.arguments.properties ?? {}).flatMap((each) => each.enum ?? []).join(" "),
    },
  };
  return new RankedIndex(contracts, fields, CAD_TERMS).search(query).slice(0, MAX_MATCHES);
}
