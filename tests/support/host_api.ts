/** The folder of the CAD programs' reference assemblies, which scripts/test names on either route. */
export const HOST_API_DIR: string = Deno.env.get("HostApiDir") ?? "";

/** Where the adapters are required, a test that lacks them runs all the same, and fails. */
export function maySkipAdapters(missing: boolean): boolean {
  return missing && !Deno.env.get("CADBRIDGE_REQUIRE_ADAPTERS");
}
