// Prints what each tool adds to tools/list, largest first, for when that list outgrows its budget.
import { printLine } from "../../src/base/output.ts";
import { publishTool } from "../../src/contracts/publish.ts";
import { readContracts } from "../lib/contracts.ts";

const sizes = readContracts().filter(({ listed }) => listed)
  .map((contract) => ({
    name: contract.name,
    bytes: new TextEncoder().encode(JSON.stringify(publishTool(contract))).length,
  }));
for (const { name, bytes } of sizes.sort((a, b) => b.bytes - a.bytes)) {
  printLine(`${String(bytes).padStart(6)} ${name}`);
}
printLine(`${String(sizes.reduce((sum, { bytes }) => sum + bytes, 0)).padStart(6)} in ${sizes.length} tools`);
