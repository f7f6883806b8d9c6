import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { executableName } from "../../../../scripts/tasks/build/platform.ts";
import { exists, namesIn, retrying } from "../../../../src/base/files.ts";
import { install, type InstallOptions, uninstall } from "../../../../src/cli/install/installation.ts";
import { cadPrograms, installedVersion } from "../../../../src/cli/install/plugins.ts";
import { Scratch, WITH_LINKS } from "../../../support/scratch.ts";

const PROGRAM = executableName("cadbridge");
const ROAMING = "u/AppData/Roaming";
const RHINO = `${ROAMING}/McNeel/Rhinoceros/packages/8.0/cadbridge`;
const BUNDLE = `${ROAMING}/Autodesk/ApplicationPlugins/cadbridge.bundle`;
const CLAUDE = `${ROAMING}/Claude/claude_desktop_config.json`;
const PACKAGED = "u/AppData/Local/Packages/Claude_pzs8sxrjxfjjc";
const PACKAGED_CLAUDE = `${PACKAGED}/LocalCache/Roaming/Claude/claude_desktop_config.json`;
const CURSOR = "u/.cursor/mcp.json";
const HAS_RHINO = { "Program Files/Rhino 8/System/Rhino.exe": "" };
const HAS_CIVIL = { "Program Files/Autodesk/AutoCAD 2026/C3D/AeccDbMgd.dll": "" };

function workstation(files: Record<string, string>) {
  const disk = new Scratch();
  disk.write({
    "zip/cadbridge": "program",
    "zip/holiday.jpg": "not ours",
    "zip/headless/cadbridge-headless": "host",
    "zip/plugins/rhino/CadBridge.Rhino.rhp": "plugin",
    "zip/plugins/civil3d/PackageContents.xml": '<ApplicationPackage AppVersion="1.2.3" />',
    ...files,
  });
  const target = { places: disk.windows(), home: disk.at("u/.cadbridge"), clients: [], dryRun: false };
  return Object.assign(disk, {
    install: (options: Partial<InstallOptions> = {}, version = "1.2.3") =>
      install({ executable: disk.at("zip/cadbridge"), version }, { ...target, ...options }),
    uninstall: (options: Partial<InstallOptions> = {}) => uninstall({ ...target, ...options }),
    entry: (file: string) => JSON.parse(disk.read(file)).mcpServers.cadbridge,
  });
}

Deno.test("the headless host is registered where no CAD program is found, and on request", () => {
  using disk = workstation({ [CURSOR]: "" });
  const live = {
    command: disk.at(`u/.cadbridge/app/${PROGRAM}`),
    args: ["--read-only", "--tools=rhino,grasshopper"],
  };
  const headless = {
    command: disk.at("u/.cadbridge/app/headless/cadbridge-headless"),
    args: ["--mcp", "--read-only"],
  };
  const entryAfter = (options) => (disk.install(options), disk.entry(CURSOR));
  assert.deepEqual(entryAfter({ readOnly: true }), headless);
  disk.write(HAS_RHINO);
  assert.deepEqual(entryAfter(), live);
  assert.deepEqual(entryAfter({ headless: true }), headless);

  disk.write({
    [CURSOR]: JSON.stringify({ mcpServers: { cadbridge: { ...live, args: ["serve", "--read-only"] } } }),
  });
  assert.deepEqual(entryAfter({ headless: true }), headless);

  const withFile = { ...headless, args: ["--mcp", "C:\\tower.3dm"] };
  disk.write({ [CURSOR]: JSON.stringify({ mcpServers: { cadbridge: withFile } }) });
  assert.deepEqual(entryAfter(), withFile);
  disk.uninstall();
  assert.doesNotMatch(exists(disk.at(CURSOR)) ? disk.read(CURSOR) : "", /cadbridge/);
});

Deno.test("an entry for a live program stays one where none is found", () => {
  using disk = workstation({ [CURSOR]: '{"mcpServers":{"cadbridge":{"command":"cadbridge"}}}' });
  disk.install();
  assert.deepEqual(disk.entry(CURSOR), { command: disk.at(`u/.cadbridge/app/${PROGRAM}`), args: [] });
});

Deno.test("install places the program and both plugins, and a second run touches nothing", () => {
  using disk = workstation({ ...HAS_RHINO, ...HAS_CIVIL, [CURSOR]: "", "u/.codex/config.toml": "# mine\n" });
  const untouched = disk.snapshot();
  assert.match(disk.install({ dryRun: true }).lines.join("\n"), /would write +Rhino 8 plugin/);
  assert.deepEqual(disk.snapshot(), untouched);

  assert.equal(disk.install().failed, false);
  assert.deepEqual(namesIn(disk.at("u/.cadbridge/app")), [PROGRAM, "headless", "plugins"]);
  assert.deepEqual(disk.entry(CURSOR), { command: disk.at(`u/.cadbridge/app/${PROGRAM}`), args: [] });
  assert.equal(disk.read(`${RHINO}/manifest.txt`), "1.2.3");
  assert.match(disk.read(`${RHINO}/1.2.3/manifest.yml`), /^name: cadbridge\nversion: 1\.2\.3\n/);
  assert.deepEqual(cadPrograms(disk.windows()).map(installedVersion), ["1.2.3", "1.2.3"]);
  assert.equal(exists(disk.at(CLAUDE)), false);

  const installed = disk.snapshot();
  assert.equal(disk.install().changed, false);
  assert.deepEqual(disk.snapshot(), installed);
});

Deno.test("install of a newer version leaves a running Rhino its files, and no stale file in the bundle", () => {
  using disk = workstation({ ...HAS_RHINO, ...HAS_CIVIL, [`${BUNDLE}/Contents/stale.dll`]: "" });
  disk.install();
  disk.write({ "zip/cadbridge": "newer" });
  Deno.removeSync(disk.at("zip/headless"), { recursive: true });
  disk.install({}, "1.3.0");
  assert.deepEqual(namesIn(disk.at(RHINO)), ["1.2.3", "1.3.0", "manifest.txt"]);
  assert.equal(disk.read(`${RHINO}/manifest.txt`), "1.3.0");
  assert.equal(disk.read(`u/.cadbridge/app/${PROGRAM}`), "newer");
  assert.deepEqual(namesIn(disk.at("u/.cadbridge/app")), [PROGRAM, "plugins"]);
  assert.deepEqual(namesIn(disk.at(BUNDLE)), ["PackageContents.xml"]);
  assert.deepEqual(namesIn(disk.at(`${BUNDLE}/..`)), ["cadbridge.bundle"]);
});

Deno.test("install chooses toolsets by the programs it finds, unless the settings do", () => {
  using disk = workstation(HAS_CIVIL);
  disk.install({ clients: ["cursor"] });
  assert.deepEqual(disk.entry(CURSOR).args, ["--tools=civil3d"]);
  assert.equal(exists(disk.at(RHINO)), false);
  disk.install({ toolsAreConfigured: true, homeIsMoved: true });
  assert.deepEqual(disk.entry(CURSOR).args, []);
  assert.deepEqual(disk.entry(CURSOR).env, { CADBRIDGE_HOME: disk.at("u/.cadbridge") });
});

Deno.test("install names a file that it cannot use, leaves it alone and goes on", () => {
  using disk = workstation({
    [CLAUDE]: '{"mcpServers": {',
    [CURSOR]: "{}",
    "u/.gemini/settings.json": "{}",
    "u/.claude.json": "",
  });
  const ansi = new Uint8Array([...new TextEncoder().encode('{"name": "'), 0xe9, 0x22, 0x7d]);
  Deno.writeFileSync(disk.at("u/.claude.json"), ansi);
  Deno.chmodSync(disk.at("u/.gemini/settings.json"), 0o444);
  const { failed, lines } = disk.install();
  assert.equal(failed, true);
  assert.deepEqual(
    lines.filter((line) => line.startsWith("FAILED")).map((line) => /: (.*)\n/.exec(line)?.[1]),
    [CLAUDE, "u/.claude.json", "u/.gemini/settings.json"].map((name) => disk.at(name)),
  );
  assert.equal(disk.read(CLAUDE), '{"mcpServers": {');
  assert.deepEqual(Deno.readFileSync(disk.at("u/.claude.json")), ansi);
  assert.ok(disk.entry(CURSOR));
});

Deno.test("install says so when the package lacks a plugin that the machine needs", () => {
  using disk = workstation({ ...HAS_RHINO, [CURSOR]: "" });
  Deno.removeSync(disk.at("zip/plugins"), { recursive: true });
  const { failed, lines } = disk.install();
  assert.equal(failed, true);
  assert.match(lines.join("\n"), /no plugins\/rhino folder.*\n.*Unpack the whole zip/);
});

Deno.test(
  "install backs up the exact bytes, writes no BOM, and keeps a file's link and privacy",
  WITH_LINKS,
  () => {
    const original = '\ufeff{"mcpServers": {"other": {"env": {"KEY": "secret"}}}}';
    using disk = workstation({ "dotfiles/mcp.json": original, "u/.cursor/argv.json": "" });
    Deno.chmodSync(disk.at("dotfiles/mcp.json"), 0o600);
    Deno.symlinkSync(disk.at("dotfiles/mcp.json"), disk.at(CURSOR));
    disk.install();
    assert.deepEqual(
      Deno.readFileSync(disk.at(`${CURSOR}.cadbridge-1.bak`)),
      new TextEncoder().encode(original),
    );
    assert.equal(Deno.readFileSync(disk.at("dotfiles/mcp.json"))[0], "{".charCodeAt(0));
    assert.ok(Deno.lstatSync(disk.at(CURSOR)).isSymlink);
    for (const name of [CURSOR, `${CURSOR}.cadbridge-1.bak`]) {
      assert.equal(Deno.statSync(disk.at(name)).mode, 0o100600);
    }
  },
);

Deno.test("install writes the packaged Claude Desktop's file, unless a new one would hide the ordinary file", () => {
  using fresh = workstation({ [`${PACKAGED}/Settings/settings.dat`]: "" });
  fresh.install();
  assert.ok(fresh.entry(PACKAGED_CLAUDE));

  using upgraded = workstation({ [`${PACKAGED}/Settings/settings.dat`]: "", [CLAUDE]: "{}" });
  upgraded.install();
  assert.ok(upgraded.entry(CLAUDE));
  assert.equal(exists(upgraded.at(PACKAGED_CLAUDE)), false);

  using both = workstation({ [PACKAGED_CLAUDE]: "{}", [CLAUDE]: "{}" });
  both.install();
  assert.ok(both.entry(CLAUDE) && both.entry(PACKAGED_CLAUDE));
});

Deno.test("uninstall puts files back as they were, and keeps later edits and the user's own files", () => {
  const originals = {
    [CLAUDE]: '{ "theme": "dark" }',
    "u/.codex/config.toml": 'model = "x"',
    "u/.cadbridge/config.jsonc": "{}",
  };
  using disk = workstation({
    ...HAS_RHINO,
    ...HAS_CIVIL,
    ...originals,
    [CURSOR]: "{}",
    "u/.gemini/state": "",
  });
  disk.install();
  disk.write({ [CURSOR]: disk.read(CURSOR).replace("{", '{"later": 1,') });

  disk.uninstall({ clients: ["codex"] });
  assert.equal(disk.read("u/.codex/config.toml"), 'model = "x"');
  assert.ok(disk.entry(CLAUDE) && exists(disk.at(RHINO)));

  assert.equal(disk.uninstall().failed, false);
  for (const [name, text] of Object.entries(originals)) assert.equal(disk.read(name), text);
  assert.deepEqual(JSON.parse(disk.read(CURSOR)), { later: 1, mcpServers: {} });
  assert.deepEqual(
    [RHINO, BUNDLE, "u/.cadbridge/app", "u/.gemini/settings.json"].filter((name) => exists(disk.at(name))),
    [],
  );
  assert.equal(disk.uninstall().changed, false);
});

Deno.test("uninstall is held up by a file that is not UTF-8 only if our entry is in it", () => {
  using disk = workstation({ ...HAS_RHINO, [CURSOR]: "{}" });
  disk.install();
  const ours = Buffer.from(`\ufeff${disk.read(CURSOR)}`, "utf16le");
  Deno.writeFileSync(disk.at(CURSOR), ours);
  assert.match(disk.uninstall().lines.join("\n"), /FAILED[^]*not saved as UTF-8/);

  for (const encoding of ["utf16le", "latin1"] as const) {
    const theirs = Buffer.from('{"mcpServers": {"café": {"command": "other"}}}', encoding);
    Deno.writeFileSync(disk.at(CURSOR), theirs);
    assert.equal(disk.uninstall().failed, false);
    assert.ok(theirs.equals(Deno.readFileSync(disk.at(CURSOR))));
  }
  assert.equal(exists(disk.at("u/.cadbridge/app")), false);
});

Deno.test("install keeps toolsets that were asked for, also when they look like a machine's", () => {
  using disk = workstation({ ...HAS_RHINO, ...HAS_CIVIL, [CURSOR]: "" });
  disk.install({ tools: "civil3d" });
  assert.equal(disk.install().changed, false);
  assert.deepEqual(disk.entry(CURSOR).args, ["--tools", "civil3d"]);
});

Deno.test("install leaves a wrapper's entry and a link that leads nowhere as they are", WITH_LINKS, () => {
  const wrapped =
    '{"mcpServers": {"cadbridge": {"command": "cmd", "args": ["/c", "cadbridge --read-only"]}}}';
  using disk = workstation({ [CLAUDE]: wrapped, "u/.cursor/argv.json": "" });
  Deno.symlinkSync(disk.at("offline/mcp.json"), disk.at(CURSOR));
  assert.match(disk.install().lines.join("\n"), /FAILED.*\n.*starts "cmd"[^]*FAILED.*\n.*leads nowhere/);
  assert.equal(disk.read(CLAUDE), wrapped);
  assert.ok(Deno.lstatSync(disk.at(CURSOR)).isSymlink);
});

Deno.test("install and uninstall leave alone a folder named app that is someone else's", () => {
  using disk = workstation({
    "u/.cadbridge/app/plugins/mine.py": "mine",
    "u/.cadbridge/app/LICENSE": "mine",
  });
  const before = disk.snapshot();
  assert.match(disk.install().lines.join("\n"), /FAILED.*\n.*plugins would be replaced.*\n +Move it away/);
  disk.uninstall();
  assert.deepEqual(disk.snapshot(), before);
});

Deno.test("uninstall keeps an entry for another copy of the program, unless its client is named", () => {
  using disk = workstation({ "it/cadbridge": "deployed" });
  const starting = (name: string) =>
    JSON.stringify({ mcpServers: { cadbridge: { command: disk.at(name) } } });
  disk.write({ [CURSOR]: starting("it/cadbridge"), [CLAUDE]: starting("gone/cadbridge") });
  assert.match(disk.uninstall().lines.join("\n"), /unchanged +Cursor entry.*--client cursor removes it/);
  assert.deepEqual([CURSOR, CLAUDE].map((file) => disk.entry(file) !== undefined), [true, false]);
  disk.uninstall({ clients: ["cursor"] });
  assert.equal(disk.entry(CURSOR), undefined);
});

Deno.test("uninstall keeps the program until it has nothing left to do", () => {
  using disk = workstation({ [CURSOR]: "" });
  disk.install();
  const registered = disk.read(CURSOR);
  disk.write({ [CURSOR]: `${registered}{`, [CLAUDE]: "{ broken, and never ours" });
  assert.equal(disk.uninstall().failed, true);
  assert.equal(disk.read(`u/.cadbridge/app/${PROGRAM}`), "program");
  disk.write({ [CURSOR]: registered });
  assert.equal(disk.uninstall().failed, false);
  assert.equal(exists(disk.at("u/.cadbridge/app")), false);
});

Deno.test("retrying outlasts a passing lock, and gives up on a lasting one", () => {
  function lockedFor(tries: number) {
    return () => {
      if (tries-- > 0) throw new Deno.errors.PermissionDenied("in use");
    };
  }
  retrying(lockedFor(1), 2);
  assert.throws(() => retrying(lockedFor(2), 2), /in use/);
});
