import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

export function inProject(...segments: string[]): string {
  return join(ROOT, ...segments);
}

/** The names in a project folder that end a certain way, sorted. A missing folder has none. */
export function filesIn(folder: string, ending: string): string[] {
  if (!existsSync(inProject(folder))) return [];
  return [...Deno.readDirSync(inProject(folder))].map(({ name }) => name).filter((name) =>
    name.endsWith(ending)
  ).sort();
}

/** Leaves a file alone if it already has this text, so that builds that depend on it stay incremental. */
export function writeIfChanged(path: string, text: string): void {
  if (existsSync(path) && Deno.readTextFileSync(path) === text) return;
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
}

export function projectVersion(): string {
  return JSON.parse(Deno.readTextFileSync(inProject("deno.json"))).version;
}
