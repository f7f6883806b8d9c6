import { EVERYDAY_COMMANDS } from "../../../src/contracts/everyday.ts";
import { publishTool } from "../../../src/contracts/publish.ts";
import { hostsOf } from "../../../src/hosts/hosts.ts";
import { readContracts } from "../../lib/contracts.ts";
import { inProject, projectVersion, writeIfChanged } from "../../lib/project.ts";

/** Embeds the contracts as text, which costs nothing at start-up until one is parsed. */
export default function generateContracts(): void {
  const contracts = readContracts();
  const summaries = contracts.map((
    { description: _d, details: _t, aliases: _l, arguments: _a, response: _r, ...summary },
  ) => summary);
  const tools = contracts.filter(({ name, listed, toolsets }) =>
    listed || EVERYDAY_COMMANDS.includes(name) || hostsOf(toolsets).length > 1
  ).map(
    publishTool,
  );
  const textsByName = (items: { name: string }[]) =>
    JSON.stringify(items.map((item) => [item.name, JSON.stringify(item)]));
  // For the test that compares each contract with its C# handler.
  writeIfChanged(inProject("generated/contracts.json"), JSON.stringify(contracts));
  writeIfChanged(
    inProject("generated/version.ts"),
    `export const version: string = ${JSON.stringify(projectVersion())};\n`,
  );
  writeIfChanged(
    inProject("generated/tool_list.ts"),
    `export const summariesText: string = ${JSON.stringify(JSON.stringify(summaries))};
export const toolTexts = new Map<string, string>(${textsByName(tools)});
`,
  );
  writeIfChanged(
    inProject("generated/contracts.ts"),
    `export const contractTexts = new Map<string, string>(${textsByName(contracts)});\n`,
  );
}
