import { applyEdits, modify } from "jsonc-parser";
import { readContracts } from "../../lib/contracts.ts";
import { inProject, writeIfChanged } from "../../lib/project.ts";

/** Keeps the wire's list of commands in step with the contracts. */
export default function writeProtocol(): void {
  const path = inProject("contracts/protocol.json");
  const text = Deno.readTextFileSync(path);
  const names = readContracts().filter(({ local, name }) =>
    !local || ["describe_capabilities", "rhino_batch"].includes(name)
  )
    .map(({ name }) => name);
  const edits = modify(text, ["$defs", "command", "enum"], names, {
    formattingOptions: { insertSpaces: true, tabSize: 2 },
  });
  writeIfChanged(path, applyEdits(text, edits));
}
