import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import type { ToolResult } from "../calls/tool.ts";

/**
 * A success is sent once, as text: structured content would make some clients drop the pictures. Programs expect
 * a capture's picture in the first block, and a script's value there.
 */
export function render(
  { text, images = [], attachments = {}, failure }: ToolResult,
  { picturesFirst = false } = {},
): CallToolResult {
  const result = { type: "text" as const, text };
  const pictures = images.map(({ mimeType, data }) => ({ type: "image" as const, mimeType, data }));
  const notes = Object.entries(attachments).map(([key, value]) => ({
    ...result,
    text: JSON.stringify({ [key]: value }),
  }));
  return {
    content: picturesFirst ? [...pictures, result, ...notes] : [result, ...pictures, ...notes],
    ...(failure && { isError: true, structuredContent: failure }),
  };
}
