import { CallError } from "../base/errors.ts";
import { quote } from "../base/json.ts";
import type { SkillHost } from "./skills/skill.ts";
import { embeddedTexts } from "./texts.ts";

export const FIRST_TOPIC = "overview";

export function guideTopics(host: SkillHost): string[] {
  const pattern = new RegExp(`^guides/${host}/(\\w+)\\.md$`);
  return [...embeddedTexts().keys()].flatMap((path) => pattern.exec(path)?.[1] ?? []);
}

export function findGuide(host: SkillHost, topic: string): string | undefined {
  return embeddedTexts().get(`guides/${host}/${topic.toLowerCase()}.md`);
}

export function readGuide(host: SkillHost, topic: string = FIRST_TOPIC): string {
  const guide = findGuide(host, topic);
  if (guide !== undefined) return guide;
  throw new CallError(
    "INVALID_INPUT",
    `No guide is called ${quote(topic)}. Choose from ${guideTopics(host).join(", ")}.`,
  );
}
