import { CallError } from "../bridge/errors.ts";
import type { CodeKind, ContractSummary } from "../contracts/contract.ts";
import type { Settings } from "../settings/settings.ts";
import type { ToolCall } from "../tools/tool.ts";

const SWITCHES = { csharp: "enableCsharp", python: "enablePython", macro: "enableRunCommand" } as const;

/** Whether a command is offered at all. A batch is judged by its steps. */
export function allowsTool(contract: ContractSummary, settings: Settings): boolean {
  return contract.local === "batch" || !settings.readOnly || (contract.effect === "read" && !contract.runs);
}

/** Throws if a call or a batch step is not allowed. */
export function enforcePolicy({ contract, settings }: ToolCall): void {
  if (!allowsTool(contract, settings)) {
    throw new CallError("POLICY_DENIED", `cadbridge is read-only here, so ${contract.name} is refused.`);
  }
  const kind: CodeKind | undefined = contract.host === "rhino" ? contract.runs : undefined;
  if (kind && !settings[SWITCHES[kind]]) {
    throw new CallError(
      "POLICY_DENIED",
      `The setting ${SWITCHES[kind]} is off, so ${contract.name} is refused.`,
    );
  }
}
