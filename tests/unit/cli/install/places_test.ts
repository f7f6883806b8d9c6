import assert from "node:assert/strict";
import { clientsNamed } from "../../../../src/cli/install/clients.ts";
import { launchArguments } from "../../../../src/cli/install/launch_arguments.ts";
import { placesOn } from "../../../../src/cli/install/places.ts";

const CLINE = "globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json";

Deno.test("placesOn follows Windows folders, redirected ones too", () => {
  const env = {
    USERPROFILE: "C:\\Users\\Zoë K",
    APPDATA: "\\\\files\\roaming$\\zoe",
    LOCALAPPDATA: "C:\\Users\\Zoë K\\AppData\\Local",
    PROGRAMFILES: "D:\\Programs",
  };
  const { clients, rhino, civil3d, packagedApps } = placesOn({ os: "windows", env });
  assert.deepEqual(clients.map(({ file }) => file.replaceAll("\\", "/")), [
    "//files/roaming$/zoe/Claude/claude_desktop_config.json",
    "C:/Users/Zoë K/.claude.json",
    "C:/Users/Zoë K/.cursor/mcp.json",
    "//files/roaming$/zoe/Code/User/mcp.json",
    "C:/Users/Zoë K/.codex/config.toml",
    "C:/Users/Zoë K/.gemini/settings.json",
    "C:/Users/Zoë K/.codeium/windsurf/mcp_config.json",
    "//files/roaming$/zoe/devin/mcp_config.json",
    "C:/Users/Zoë K/.cline/data/settings/cline_mcp_settings.json",
    `//files/roaming$/zoe/Code/User/${CLINE}`,
  ]);
  assert.ok(clients.every(({ file }) => !file.includes("/")));
  assert.equal(packagedApps, "C:\\Users\\Zoë K\\AppData\\Local\\Packages");
  assert.equal(rhino?.plugins, "\\\\files\\roaming$\\zoe\\McNeel\\Rhinoceros\\packages\\8.0");
  assert.equal(rhino?.signs[0], "D:\\Programs\\Rhino 8\\System\\Rhino.exe");
  assert.equal(civil3d?.plugins, "\\\\files\\roaming$\\zoe\\Autodesk\\ApplicationPlugins");
  assert.ok(civil3d?.signs.includes("D:\\Programs\\Autodesk\\AutoCAD 2027\\C3D"));
});

Deno.test("placesOn follows macOS folders, where there is no Civil 3D", () => {
  const { clients, rhino, civil3d } = placesOn({ os: "darwin", env: { HOME: "/Users/z" } });
  const support = "/Users/z/Library/Application Support";
  assert.deepEqual(clients.map(({ file }) => file).filter((file) => file.startsWith(support)), [
    `${support}/Claude/claude_desktop_config.json`,
    `${support}/Code/User/mcp.json`,
    `${support}/Code/User/${CLINE}`,
  ]);
  assert.ok(clients.some(({ file }) => file === "/Users/z/.config/devin/mcp_config.json"));
  assert.equal(rhino?.plugins, `${support}/McNeel/Rhinoceros/packages/8.0`);
  assert.equal(rhino?.signs[0], "/Applications/Rhino 8.app");
  assert.equal(civil3d, undefined);
});

Deno.test("placesOn honours the variables by which clients move their files", () => {
  const env = {
    HOME: "/h",
    XDG_CONFIG_HOME: "/xdg",
    CLAUDE_CONFIG_DIR: "/claude",
    CODEX_HOME: "/codex",
    GEMINI_CLI_HOME: "/gemini",
    CLINE_MCP_SETTINGS_PATH: "/cline/mcp.json",
  };
  const files = placesOn({ os: "linux", env }).clients.map(({ file }) => file);
  const moved = [
    "/xdg/Code/User/mcp.json",
    "/claude/.claude.json",
    "/codex/config.toml",
    "/gemini/.gemini/settings.json",
    "/cline/mcp.json",
  ];
  assert.deepEqual(moved.filter((file) => !files.includes(file)), []);
  assert.throws(() => placesOn({ os: "windows", env: { HOME: "/h" } }), /set USERPROFILE/);
});

Deno.test("clientsNamed takes any spelling, and lists the choices for an unknown one", () => {
  assert.deepEqual(clientsNamed(["VS Code", "vs-code", "Claude_Desktop", "gemini-cli"]), [
    "vscode",
    "claude-desktop",
    "gemini",
  ]);
  assert.throws(
    () => clientsNamed(["claude"]),
    /Unknown client "claude": choose from claude-desktop, claude-code/,
  );
});

Deno.test("launchArguments matches the machine and keeps the user's own choices", () => {
  assert.deepEqual(launchArguments([], { found: [] }), []);
  assert.deepEqual(launchArguments([], { found: ["rhino"] }), ["--tools=rhino,grasshopper"]);
  assert.deepEqual(launchArguments(["--tools", "civil3d"], { found: ["rhino", "civil3d"] }), [
    "--tools",
    "civil3d",
  ]);
  assert.deepEqual(launchArguments(["--tools=civil3d", "--read-only"], { found: ["rhino", "civil3d"] }), [
    "--read-only",
  ]);
  assert.deepEqual(launchArguments(["--tools=compact"], { found: ["civil3d"] }), ["--tools=compact"]);
  assert.deepEqual(launchArguments(["--tools", "compact"], { found: [], tools: "rhino", readOnly: true }), [
    "--tools",
    "rhino",
    "--read-only",
  ]);
});
