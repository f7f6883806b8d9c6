import type { LocalTools } from "../calls/tool.ts";

/** By the name that a contract gives as `local`. Each is loaded by its first call. */
export const LOCAL_TOOLS: LocalTools = {
  batch: () => import("./batch.ts"),
  capabilities: () => import("./capabilities.ts"),
  guidance: () => import("./guidance.ts"),
  rhinoscript: () => import("./rhinoscript.ts"),
  script: () => import("./script.ts"),
  skills: () => import("./skills.ts"),
  status: () => import("./status.ts"),
};
