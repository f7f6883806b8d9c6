import { inProject, writeIfChanged } from "../../lib/project.ts";

const SOLUTION = inProject("cadbridge.slnx");
const NEEDS_VENDOR_API = /<Import Project="[^"]*(RhinoApi|AutodeskApi)\.props"|<VendorPackage /;

/** The committed solution, or a copy of it without the projects that need a CAD program's assemblies. */
export function solutionFile({ withAdapters }: { withAdapters: boolean }): string {
  if (withAdapters) return SOLUTION;
  const reduced = inProject("artifacts/without_adapters.slnx");
  const text = Deno.readTextFileSync(SOLUTION).replace(
    /<Project Path="([^"]+)" \/>/g,
    (_, path) =>
      NEEDS_VENDOR_API.test(Deno.readTextFileSync(inProject(path))) ? "" : `<Project Path="../${path}" />`,
  );
  writeIfChanged(reduced, text);
  return reduced;
}
