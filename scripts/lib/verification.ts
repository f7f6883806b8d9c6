import type { Verification } from "../../src/contracts/contract.ts";

/** Each level of verification as the reference words it. */
export const LEVELS: Record<Verification, string> = {
  opennurbs: "run on openNURBS",
  landxml: "run on LandXML",
  server: "run in the server",
  logic: "logic tested, host calls type-checked",
  typechecked: "type-checked",
};
