import assert from "node:assert/strict";
import { checkClients } from "../../../src/cli/doctor/clients.ts";
import type { Finding } from "../../../src/cli/doctor/finding.ts";
import { checkPlugins } from "../../../src/cli/doctor/plugins.ts";
import { Scratch } from "../../support/scratch.ts";

const PACKAGES = "u/AppData/Roaming/McNeel/Rhinoceros/packages/8.0";
const CLAUDE = "u/AppData/Roaming/Claude/claude_desktop_config.json";

function text(findings: Finding[]): string {
  return findings.map((each) =>
    `${each.status} ${each.check}: ${each.detail} > ${"next" in each ? each.next : ""}`
  ).join("\n");
}

Deno.test("checkClients tells each fault of an entry, with its remedy", () => {
  using disk = new Scratch();
  const check = (content: string) => {
    disk.write({ [CLAUDE]: content, cadbridge: "" });
    return text(checkClients(disk.windows(), disk.root));
  };
  const entry = (cadbridge: object, others = {}) =>
    JSON.stringify({ mcpServers: { cadbridge: { command: disk.at("cadbridge"), ...cadbridge }, ...others } });

  assert.match(text(checkClients(disk.windows(), disk.root)), /^warning client: No AI client/);
  assert.match(check(entry({})), /^ok client: Claude Desktop .* starts .*cadbridge > $/);
  assert.match(check("{}"), /^fault .* no cadbridge entry > Run "cadbridge install --client claude-desktop"/);
  assert.match(check("{\n,"), /^fault .* cannot be read: line 2/);
  assert.match(
    check(entry({ command: disk.at("moved") })),
    /^fault .*moved", which does not exist > Run "cadbridge install/,
  );
  assert.match(check(entry({ args: ["--tools", "revit"] })), /^fault .* bad argument: .*"revit"/);
  assert.match(
    check(entry({ env: { CADBRIDGE_HOME: "/elsewhere" } })),
    /^fault .* in \/elsewhere, not in .* > Set/,
  );
  assert.match(check(entry({ args: ["/c", "cadbridge"] })), /^fault .* bad argument: "\/c"/);
  assert.match(check(entry({ args: ["--mcp"] })), /^fault .* bad argument: Unknown option --mcp/);
  const headless = (...args: string[]) => check(entry({ command: "cadbridge-headless", args }));
  assert.match(headless("--mcp", "a.3dm", "--read-only"), /^ok /);
  assert.match(headless("--mcp", ""), /^ok /);
  assert.match(headless(), /^fault .* needs --mcp first/);
  assert.match(headless("--mcp", "plan.dwg"), /^fault .* "plan.dwg" is neither/);
  assert.match(headless("--mcp", "--read-only", "a.3dm"), /^fault .* Unexpected "a.3dm"/);
  assert.match(
    check(entry({ env: { CIVIL3D_HOST: "cad-07" } })),
    /^fault .* bad variable: CIVIL3D_HOST.* > Correct "env"/,
  );
  assert.match(check(entry({ env: { CIVIL3D_PORT: "${env:PORT}" } })), /^ok /);
  disk.write({ "config.jsonc": '{"tools": ["compact"]}' });
  assert.match(check(entry({ args: ["--tools=civil3d"] })), /\nwarning settings: .* overrules "tools"/);
  assert.match(check(entry({ disabled: true })), /^fault .* turned off > Turn it on/);
  assert.match(check(`// mine\n${entry({})}`), /^fault .* not plain JSON > Remove its comments/);
  assert.match(
    check(entry({}, { old: { command: "uvx", args: ["rhinomcp"] } })),
    /\nwarning clash: .* > Remove "old"/,
  );

  disk.write({ "u/.cursor/mcp.json": "{}" });
  assert.match(check(entry({})), /^ok .*\nwarning client: Cursor .* no cadbridge entry/);
});

Deno.test("checkPlugins finds a missing plugin, an old one and a rival", () => {
  using disk = new Scratch();
  const check = (listening: string[] = []) => text(checkPlugins(disk.windows(), "2.0.0", listening));
  assert.equal(check(), "");
  disk.write({ "Program Files/Rhino 8/System/Rhino.exe": "" });
  assert.match(
    check(),
    /^fault plugin: Rhino 8 has no plugin .* > Close Rhino 8 and run "cadbridge install"/,
  );
  assert.match(check(["rhino"]), /^ok plugin: .* other means/);
  disk.write({
    [`${PACKAGES}/cadbridge/manifest.txt`]: "1.0.0\r\n",
    [`${PACKAGES}/cadbridge/1.0.0/CadBridge.Rhino.rhp`]: "",
  });
  assert.match(check(), /^fault plugin: Rhino 8 has plugin 1\.0\.0, and this is cadbridge 2\.0\.0/);
  disk.write({ [`${PACKAGES}/rhinomcp/manifest.txt`]: "0.3.2" });
  assert.match(check(), /\nwarning clash: .*rhinomcp.* > .*delete that folder/);
});
