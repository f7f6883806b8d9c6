import { findContract } from "../../contracts/registry.ts";
import type { Scenario } from "./scenario.ts";

/** Each layer rests on those before it, or is likelier than they are to close the program. */
const LAYERS = [
  "links",
  "commands",
  "scripts",
  "skills",
  "macros and Python",
  "Grasshopper",
  "last",
] as const;

/** From the lowest layer upward, and in each the scenarios for a live program after the others. */
export function inLayers(scenarios: readonly Scenario[]): Scenario[] {
  const rank = (scenario: Scenario) => 2 * LAYERS.indexOf(layerOf(scenario)) + (scenario.live ? 1 : 0);
  return [...scenarios].sort((one, other) => rank(one) - rank(other));
}

function layerOf({ name, commands, last }: Scenario): typeof LAYERS[number] {
  const contracts = commands.map(findContract);
  const runs = contracts.map((contract) => contract?.runs);
  if (last) return "last";
  if (name.startsWith("link: ")) return "links";
  if (contracts.some((contract) => contract?.toolsets[0] === "grasshopper")) return "Grasshopper";
  if (runs.includes("macro") || runs.includes("python")) return "macros and Python";
  if (name.startsWith("skill: ")) return "skills";
  return runs.includes("csharp") ? "scripts" : "commands";
}
