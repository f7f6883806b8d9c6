import type { ContractSummary, PublishedTool } from "../contracts/contract.ts";
import { EVERYDAY_COMMANDS } from "../contracts/everyday.ts";
import { publishedTools, summaries } from "../contracts/summaries.ts";
import { type Host, HOST_NAMES, hostsOf } from "../hosts/hosts.ts";
import { allowsTool } from "./enforce.ts";
import type { Settings } from "./settings.ts";

/** Whether the chosen toolsets reach a command. "compact" shortens the list, and alone it reaches everything. */
export function isEnabled({ toolsets }: ContractSummary, { tools }: Settings): boolean {
  return tools.every((chosen) => chosen === "compact") || toolsets.some((toolset) => tools.includes(toolset));
}

/** The hosts that the chosen toolsets reach. */
export function servedHosts({ tools }: Settings): readonly Host[] {
  const hosts = hostsOf(tools);
  return hosts.length > 0 ? hosts : HOST_NAMES;
}

/** The tool list depends on the settings alone, since clients do not follow later changes to it. */
export function listTools(settings: Settings): PublishedTool[] {
  const compact = settings.tools.includes("compact");
  const headless = settings.launcher !== undefined;
  const enabled = summaries.filter((summary) =>
    isEnabled(summary, settings) && allowsTool(summary, settings) && !(headless && needsLiveProgram(summary))
  );
  const isListed = ({ name, listed }: ContractSummary) =>
    listed || (headless && EVERYDAY_COMMANDS.includes(name));
  // A client reaches an unlisted command only as the step of a batch.
  const hasBatch = enabled.some(({ local }) => local === "batch");
  const shown = enabled.filter((summary) => !hasBatch || (compact ? summary.compact : isListed(summary)));
  const tools = publishedTools(shown.map(({ name }) => name));
  // What remains then cannot write, whatever a batch or a query could do otherwise.
  const readOnly = settings.readOnly || settings.policy.readOnly;
  return readOnly ? tools.map((tool) => ({ ...tool, annotations: { readOnlyHint: true } })) : tools;
}

/** The documentation of rhinoscriptsyntax is read from Rhino's own files, and is for Python, which needs Rhino too. */
function needsLiveProgram({ live, local }: ContractSummary): boolean {
  return live === true || local === "rhinoscript";
}
