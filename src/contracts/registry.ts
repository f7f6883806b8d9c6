import { contractTexts } from "../../generated/contracts.ts";
import type { Contract } from "./contract.ts";

const parsed = new Map<string, Contract>();

/** A contract stays text until a call needs it. */
export function findContract(name: string): Contract | undefined {
  const text = parsed.has(name) ? undefined : contractTexts.get(name);
  if (text) parsed.set(name, JSON.parse(text));
  return parsed.get(name);
}
