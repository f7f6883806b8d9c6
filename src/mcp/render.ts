import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import type { ToolResult } from "../tools/tool.ts";

/** A success is sent once, as text. Structured content would make some clients drop the pictures. */
export function render({ text, images = [], attachments = {}, failure }: ToolResult): CallToolResult {
  return {
    content: [
      { type: "text", text },
      ...images.map(({ mimeType, data }) => ({ type: "image" as const, mimeType, data })),
      ...Object.entries(attachments).map(([key, value]) => ({
        type: "text" as const,
        text: JSON.stringify({ [key]: value }),
      })),
    ],
    ...(failure && { isError: true, structuredContent: failure }),
  };
}
