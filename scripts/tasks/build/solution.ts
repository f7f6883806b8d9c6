import { existsSync } from "node:fs";
import { filesIn, inProject } from "../../lib/project.ts";

const IMPORTS_VENDOR_API = /<Import Project="[^"]*(RhinoApi|AutodeskApi)\.props"/;

/** Every C# project file, found from the folders so that none can be left out of the checks. */
export function projectFiles({ withAdapters }: { withAdapters: boolean }): string[] {
  return ["plugin", "tests/dotnet"]
    .flatMap((folder) => filesIn(folder, "").map((name) => inProject(folder, name, `${name}.csproj`)))
    .filter((path) => existsSync(path))
    .filter((path) => withAdapters || !IMPORTS_VENDOR_API.test(Deno.readTextFileSync(path)));
}
