import { contractTexts, summariesText, toolTexts } from "../../generated/contracts.ts";
import type { Contract, ContractSummary, PublishedTool } from "./contract.ts";

/** Every command, in name order. Full contracts stay as text until a call needs them. */
export const summaries: readonly ContractSummary[] = JSON.parse(summariesText);

const parsed = new Map<string, Contract>();

export function findContract(name: string): Contract | undefined {
  const text = parsed.has(name) ? undefined : contractTexts.get(name);
  if (text) parsed.set(name, JSON.parse(text));
  return parsed.get(name);
}

export function publishedTools(names: readonly string[]): PublishedTool[] {
  return JSON.parse(`[${names.map((name) => toolTexts.get(name)).join()}]`);
}
