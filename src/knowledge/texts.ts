import { TEXTS_JSON } from "../../generated/texts.ts";

let texts: Map<string, string> | undefined;

/** The files of `skills/` and `guides/` that the build embedded, by their path in the repository. */
export function embeddedTexts(): Map<string, string> {
  return texts ??= new Map(Object.entries<string>(JSON.parse(TEXTS_JSON)));
}
