import { dirname, join } from "node:path";
import { version } from "../../generated/version.ts";
import { printLine } from "../base/output.ts";
import { homeIn, thisMachine } from "../config/environment.ts";
import type { Invocation } from "./arguments.ts";
import { diagnose } from "./doctor/diagnose.ts";
import type { Finding } from "./doctor/finding.ts";
import { checkVisualCpp } from "./doctor/headless.ts";
import { actualPermissions, checkPermissions } from "./doctor/permissions.ts";
import { HEADLESS_FOLDER } from "./install/package.ts";
import { placesOn } from "./install/places.ts";
import { useShareRelay } from "./install/share_relay.ts";

export async function run({ flags, settings }: Invocation): Promise<number> {
  const permissions = actualPermissions();
  Deno.permissions.revokeSync({ name: "write" });
  useShareRelay();
  const machine = thisMachine();
  const headless = join(dirname(Deno.execPath()), HEADLESS_FOLDER);
  const checks = [
    checkPermissions(permissions),
    ...await diagnose({ version, home: homeIn(machine.env), places: placesOn(machine), settings }),
    ...checkVisualCpp(headless, machine.env.SYSTEMROOT ?? "C:\\Windows"),
  ];
  const ok = checks.every(({ status }) => status !== "fault");
  const program = { version, executable: Deno.execPath(), runtime: `Deno ${Deno.version.deno}` };
  printLine(
    flags.json
      ? JSON.stringify({ schemaVersion: 1, ok, ...program, permissions, checks })
      : [`cadbridge ${version} on ${program.runtime}: ${program.executable}`, ...checks.map(render)].join(
        "\n",
      ),
  );
  return ok ? 0 : 1;
}

function render(finding: Finding): string {
  const line = `${(finding.status === "fault" ? "FAULT" : finding.status).padEnd(8)}${
    finding.check.padEnd(12)
  }${finding.detail}`;
  return finding.status === "ok" ? line : `${line}\n${" ".repeat(20)}Next: ${finding.next}`;
}
