import { pathToFileURL } from "node:url";
import type { Contract, Schema } from "../../src/contracts/contract.ts";
import { inlineReferences } from "../../src/contracts/inline.ts";
import { hostsOf, type Toolset } from "../../src/hosts/hosts.ts";
import { filesIn, inProject } from "./project.ts";

interface ContractFile extends Schema {
  description: string;
  "x-command": Omit<Contract, "name" | "host" | "toolsets" | "description" | "arguments"> & {
    toolset: Toolset | Toolset[];
  };
}

/** Every contract in contracts/commands, in name order. */
export function readContracts(): Contract[] {
  return filesIn("contracts/commands", ".json").map((file) => {
    const url = pathToFileURL(inProject("contracts/commands", file));
    const inlined = inlineReferences(
      url,
      (target) => JSON.parse(Deno.readTextFileSync(target)),
    ) as ContractFile;
    const { description, "x-command": { toolset, ...traits }, ...schema } = inlined;
    const toolsets = [toolset].flat();
    const [host] = hostsOf(toolsets);
    if (!host) throw new Error(`Cannot read ${file}: no host has its toolset`);
    return {
      name: file.slice(0, -".json".length),
      host,
      toolsets,
      description,
      ...traits,
      arguments: schema,
    };
  });
}
