import { type Finding, ok, warning } from "./finding.ts";

const EXPECTED = {
  "net to 127.0.0.1": { name: "net", host: "127.0.0.1" },
  read: { name: "read" },
  write: { name: "write" },
  env: { name: "env" },
} as const;

const UNWANTED = {
  "net to any address": { name: "net" },
  run: { name: "run" },
  ffi: { name: "ffi" },
  sys: { name: "sys" },
} as const;

/** What the runtime says this process may do, which is not necessarily what the build asked for. */
export function actualPermissions(): Record<string, boolean> {
  const entries = Object.entries<Deno.PermissionDescriptor>({ ...EXPECTED, ...UNWANTED });
  return Object.fromEntries(
    entries.map(([name, asked]) => [name, Deno.permissions.querySync(asked).state === "granted"]),
  );
}

export function checkPermissions(permissions: Record<string, boolean>): Finding {
  const those = (granted: boolean) =>
    Object.keys(permissions).filter((name) => permissions[name] === granted).join(", ");
  const detail = `granted: ${those(true)}; denied: ${those(false) || "nothing"}`;
  return Object.keys(UNWANTED).some((name) => permissions[name])
    ? warning("permissions", detail, "Use the executable of a release, which has fewer.")
    : ok("permissions", `${detail}; serve gives up write at its start`);
}
