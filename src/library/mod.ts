// MCP resources and prompts, as the result objects of their methods.
export { getPrompt, listPrompts } from "./prompts.ts";
export { listResources, listResourceTemplates, readResource } from "./resources.ts";
