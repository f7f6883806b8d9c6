export type Link =
  | "permissions"
  | "settings"
  | "policy"
  | "client"
  | "share"
  | "plugin"
  | "headless"
  | "listener"
  | "token"
  | "round trip"
  | "clash";

/** A fault breaks the chain from client to CAD program; a warning does not. Both say what to do. */
export type Finding =
  & { check: Link; detail: string }
  & ({ status: "ok" } | { status: "warning" | "fault"; next: string });

export function ok(check: Link, detail: string): Finding {
  return { check, status: "ok", detail };
}

export function warning(check: Link, detail: string, next: string): Finding {
  return { check, status: "warning", detail, next };
}

export function fault(check: Link, detail: string, next: string): Finding {
  return { check, status: "fault", detail, next };
}
