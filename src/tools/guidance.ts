import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import { FIRST_TOPIC, guideTopics, readGuide } from "../knowledge/guides.ts";

/** get_modeling_guidance. */
export function run({ args }: ToolCall): ToolResult {
  const topic = String(args.topic ?? FIRST_TOPIC);
  return jsonResult({ topic, content: readGuide("rhino", topic), topics: guideTopics("rhino") });
}
