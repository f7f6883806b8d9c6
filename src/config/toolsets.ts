import type { ContractSummary, PublishedTool } from "../contracts/contract.ts";
import { publishedTools, summaries } from "../contracts/summaries.ts";
import { allowsTool } from "./enforce.ts";
import type { Settings } from "./settings.ts";

/** Whether the chosen toolsets reach a command. "compact" shortens the list, and alone it reaches everything. */
export function isEnabled({ toolsets }: ContractSummary, { tools }: Settings): boolean {
  return tools.every((chosen) => chosen === "compact") || toolsets.some((toolset) => tools.includes(toolset));
}

/** The tool list depends on the settings alone, since clients do not follow later changes to it. */
export function listTools(settings: Settings): PublishedTool[] {
  const compact = settings.tools.includes("compact");
  const shown = summaries.filter((summary) =>
    (compact ? summary.compact : summary.listed) && isEnabled(summary, settings) &&
    allowsTool(summary, settings)
  );
  const tools = publishedTools(shown.map(({ name }) => name));
  // What remains then cannot write, whatever a batch or a query could do otherwise.
  const readOnly = settings.readOnly || settings.policy.readOnly;
  return readOnly ? tools.map((tool) => ({ ...tool, annotations: { readOnlyHint: true } })) : tools;
}
