import { FIRST_TOPIC, guideTopics, readGuide } from "../library/guides.ts";
import { jsonResult, type ToolCall, type ToolResult } from "./tool.ts";

/** get_modeling_guidance. */
export function run({ args }: ToolCall): ToolResult {
  const topic = String(args.topic ?? FIRST_TOPIC);
  return jsonResult({ topic, content: readGuide("rhino", topic), topics: guideTopics("rhino") });
}
