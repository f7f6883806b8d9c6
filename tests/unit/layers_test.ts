import assert from "node:assert/strict";
import { posix } from "node:path";
import { inProject } from "../../scripts/lib/project.ts";
import { readTree } from "../../src/base/files.ts";

/** The folders of src/. Each may import only those before it. */
const LAYERS = [
  "base",
  "hosts",
  "contracts",
  "config",
  "bridge",
  "knowledge",
  "calls",
  "tools",
  "mcp",
  "cli",
];
const COMPAT = "bridge/compat/";
const COMPAT_DOOR = "bridge/compat/replaced.ts";

function forbiddenImports(path: string, source: string): string[] {
  const layerOf = (file: string) => LAYERS.indexOf(file.split("/")[0] ?? "");
  if (layerOf(path) < 0) return [`${path} is in no layer`];
  return [...source.matchAll(/(?:from|import)[\s(]*"(\.[^"]*)"/g)]
    .map(([, specifier = ""]) => posix.join(posix.dirname(path), specifier))
    .filter((target) => {
      const entersCompat = target.startsWith(COMPAT) && !path.startsWith(COMPAT);
      return layerOf(target) > layerOf(path) || (entersCompat && target !== COMPAT_DOOR);
    })
    .map((target) => `${path} imports ${target}`);
}

Deno.test("a folder of src/ imports only the layers before it, and compat/ has one door", () => {
  const files = [...readTree(inProject("src"))];
  const faults = files.flatMap(([path, file]) =>
    forbiddenImports(path, new TextDecoder().decode(file.read()))
  );
  assert.deepEqual(faults, []);
  assert.deepEqual(new Set(files.map(([path]) => path.split("/")[0])), new Set(LAYERS));
});

Deno.test("forbiddenImports() notices each way of breaking the order", () => {
  const source = `import { quote } from "../base/json.ts";
    import type { ToolCall } from "../calls/tool.ts";
    export { serve } from "../mcp/server.ts";
    await import("./compat/rhinomcp/finder.ts");
    import "./compat/replaced.ts";`;
  assert.deepEqual(forbiddenImports("bridge/x.ts", source), [
    "bridge/x.ts imports calls/tool.ts",
    "bridge/x.ts imports mcp/server.ts",
    "bridge/x.ts imports bridge/compat/rhinomcp/finder.ts",
  ]);
  assert.deepEqual(forbiddenImports("misc/x.ts", ""), ["misc/x.ts is in no layer"]);
});
