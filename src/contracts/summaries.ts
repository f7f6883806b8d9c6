// All that start-up needs to know of the contracts.
import { summariesText, toolTexts } from "../../generated/tool_list.ts";
import type { ContractSummary, PublishedTool } from "./contract.ts";

/** Every command, in name order. */
export const summaries: readonly ContractSummary[] = JSON.parse(summariesText);

export function publishedTools(names: readonly string[]): PublishedTool[] {
  return JSON.parse(`[${names.map((name) => toolTexts.get(name)).join()}]`);
}
