import { CallError } from "../base/errors.ts";
import { quote } from "../base/json.ts";
import type { Host } from "../hosts/hosts.ts";
import { embeddedTexts } from "./texts.ts";

export const FIRST_TOPIC = "overview";

export function guideTopics(host: Host): string[] {
  const pattern = new RegExp(`^guides/${host}/(\\w+)\\.md$`);
  return [...embeddedTexts().keys()].flatMap((path) => pattern.exec(path)?.[1] ?? []);
}

export function findGuide(host: Host, topic: string): string | undefined {
  return embeddedTexts().get(`guides/${host}/${topic.toLowerCase()}.md`);
}

export function readGuide(host: Host, topic: string = FIRST_TOPIC): string {
  const guide = findGuide(host, topic);
  if (guide !== undefined) return guide;
  throw new CallError(
    "INVALID_INPUT",
    `No guide is called ${quote(topic)}. Choose from ${guideTopics(host).join(", ")}.`,
  );
}
