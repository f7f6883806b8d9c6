import assert from "node:assert/strict";
import { join } from "node:path";
import { exists, isSetAside, namesIn, readTree, writeTree } from "../../src/base/files.ts";
import { hold } from "./support/locks.ts";
import { connect, startHost } from "./support/programs.ts";
import { filesUnder, PACKAGE, PREFIX, SHARE, Workstation } from "./support/workstation.ts";

const CLAUDE = "Claude/claude_desktop_config.json";
const RHINO = "McNeel/Rhinoceros/packages/8.0/cadbridge";
const BUNDLE = "Autodesk/ApplicationPlugins/cadbridge.bundle";
const THEIRS = '{\r\n  "mcpServers": { "café": { "command": "other" } }\r\n}';

/** Gives the user Claude Desktop and both CAD programs, each started once. */
function furnish(pc: Workstation, appData: string): void {
  pc.env.APPDATA = appData;
  pc.write(
    { [CLAUDE]: THEIRS, "McNeel/Rhinoceros/8.0/settings": "", "Autodesk/C3D 2026/settings": "" },
    appData,
  );
}

function assertInstalled(pc: Workstation, appData: string): void {
  const { mcpServers } = JSON.parse(Deno.readTextFileSync(join(appData, CLAUDE)));
  assert.deepEqual(mcpServers, {
    "café": { command: "other" },
    cadbridge: {
      command: join(pc.app, "cadbridge.exe"),
      args: [],
      env: { CADBRIDGE_HOME: pc.env.CADBRIDGE_HOME },
    },
  });
  const version = Deno.readTextFileSync(join(appData, RHINO, "manifest.txt"));
  assert.equal(Deno.readTextFileSync(join(appData, RHINO, version, "CadBridge.Rhino.rhp")), "placeholder");
  assert.deepEqual(filesUnder(join(appData, BUNDLE)), ["PackageContents.xml"]);
  assert.deepEqual(filesUnder(pc.app), filesUnder(PACKAGE));
}

function assertUninstalled(appData: string): void {
  assert.equal(Deno.readTextFileSync(join(appData, CLAUDE)), THEIRS);
  assert.deepEqual([RHINO, BUNDLE].flatMap((folder) => namesIn(join(appData, folder, ".."))), []);
}

Deno.test("install, doctor and uninstall", async (test) => {
  await using pc = new Workstation();
  const appData = pc.at("AppData/Roaming");
  const claude = join(appData, CLAUDE);
  furnish(pc, appData);

  await test.step("a locked client file is named as such, and gets no backup", async () => {
    for (const how of ["reading", "exclusive"] as const) {
      using _ = hold(claude, how);
      const { code, output } = await pc.cadbridge(["install"]);
      assert.match(
        output,
        /FAILED +Claude Desktop.*\n.*another program has it open.*\n +Close Claude Desktop/,
      );
      assert.equal(code, 1);
      assert.deepEqual(filesUnder(join(appData, "Claude")), ["claude_desktop_config.json"]);
    }
    using _ = hold(claude, "exclusive");
    assert.match((await pc.cadbridge(["doctor"])).stdout, /locked by another program\n +Next: Close Claude/);
  });

  await test.step("install places everything, and a second run changes nothing", async () => {
    assert.equal((await pc.cadbridge(["install"])).code, 0);
    assertInstalled(pc, appData);
    assert.match((await pc.cadbridge(["install"], pc.app)).output, /Nothing was changed/);
  });

  const host = await startHost(pc, pc.at("model.3dm"), pc.app);
  await test.step("the entry reaches the installed host, and doctor finds nothing wrong", async () => {
    const cad = await connect(pc, join(pc.app, "cadbridge.exe"));
    assert.equal((await cad.call("get_document_summary")).object_count, 0);
    const { code, output } = await pc.cadbridge(["doctor"], pc.app);
    assert.doesNotMatch(output, /FAULT|warning/);
    assert.match(output, /denied: net to any address, run, ffi, sys[^]*ok +round trip[^]*ok +headless/);
    assert.equal(code, 0);
  });

  await test.step("uninstall leaves a loaded plugin whole", async () => {
    using _ = hold(join(appData, BUNDLE, "PackageContents.xml"), "loaded");
    assert.match(
      (await pc.cadbridge(["uninstall"])).output,
      /FAILED +Civil 3D plugin.*\n.*in use.*\n +Close Civil 3D/,
    );
    assert.deepEqual(filesUnder(join(appData, BUNDLE)), ["PackageContents.xml"]);
  });

  await test.step("uninstall leaves the whole program while its host runs", async () => {
    const { code, output } = await pc.cadbridge(["uninstall"]);
    assert.deepEqual(filesUnder(pc.app), filesUnder(PACKAGE));
    assert.match(output, /FAILED +cadbridge.*\n +Left as it was: .* is in use/);
    assert.equal(code, 1);
  });

  await host.kill();
  await test.step("the installed copy removes all but its running self, and names that", async () => {
    const { code, output } = await pc.cadbridge(["uninstall"], pc.app);
    assertUninstalled(appData);
    const left = namesIn(pc.app);
    assert.deepEqual(left.map(isSetAside), [true]);
    assert.ok(output.includes(`then delete ${left}`), output);
    assert.equal(code, 0);
  });
});

/** Runs the command that cadbridge has printed, word for word. */
function followAdvice(pc: Workstation, output: string) {
  const command = /Run this instead.*?: (.*)/.exec(output)?.[1] ?? assert.fail(output);
  const [program = "", flag = "", ...args] = [...command.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) =>
    quoted ?? word
  );
  return pc.run(program, [flag, ...PREFIX, ...args]);
}

Deno.test(
  "with AppData on a share, each command names one further step",
  { ignore: !SHARE },
  async (test) => {
    await using pc = new Workstation();
    const appData = pc.onShare();
    furnish(pc, appData);
    const first = await pc.cadbridge(["install", "--client", "Claude Desktop"]);

    await test.step("install by itself changes nothing", () => {
      assert.match(first.output, /is on a network share[^]*Nothing was changed/);
      assert.doesNotMatch(first.output, /allow-all/);
      assert.deepEqual([first.code, exists(pc.app)], [1, false]);
    });

    await test.step("a client file that is locked there is named as such", async () => {
      using _ = hold(join(appData, CLAUDE), "reading");
      const { code, output } = await followAdvice(pc, first.output);
      assert.match(output, /FAILED +Claude Desktop.*\n.*another program has it open/);
      assert.deepEqual([code, filesUnder(join(appData, "Claude"))], [1, ["claude_desktop_config.json"]]);
    });

    await test.step("the step leaves both plugins, the entry and its backup", async () => {
      const { code, output } = await followAdvice(pc, first.output);
      assert.equal(code, 0, output);
      assertInstalled(pc, appData);
      assert.equal(Deno.readTextFileSync(join(appData, `${CLAUDE}.cadbridge-1.bak`)), THEIRS);
    });

    await test.step("doctor says what it could not check, and its step checks that", async () => {
      const host = await startHost(pc, pc.at("model.3dm"));
      const alone = await pc.cadbridge(["doctor"], pc.app);
      assert.match(alone.output, /warning share .*were not checked/);
      assert.doesNotMatch(alone.output, /FAULT|cadbridge install/);
      const { output } = await followAdvice(pc, alone.output);
      assert.match(
        output,
        /ok +client +Claude Desktop[^]*ok +plugin +Rhino 8 has[^]*ok +plugin +Civil 3D has/,
      );
      assert.doesNotMatch(output, /FAULT|warning/);
      await host.kill();
    });

    await test.step("uninstall's step puts the share back, and says if the program must stay", async () => {
      const installed = await followAdvice(pc, (await pc.cadbridge(["uninstall"], pc.app)).output);
      assertUninstalled(appData);
      assert.match(installed.output, /running this command; delete that folder/);
      const unpacked = await followAdvice(pc, (await pc.cadbridge(["uninstall"])).output);
      assert.deepEqual([installed.code, unpacked.code, exists(pc.app)], [0, 0, false]);
    });
  },
);

Deno.test(
  "a zip that is unpacked on a share installs with one further step",
  { ignore: !SHARE },
  async () => {
    await using pc = new Workstation();
    const [appData, unpacked] = [pc.at("AppData/Roaming"), pc.onShare()];
    furnish(pc, appData);
    writeTree(unpacked, readTree(PACKAGE));
    const { code, output } = await followAdvice(pc, (await pc.cadbridge(["install"], unpacked)).output);
    assert.equal(code, 0, output);
    assertInstalled(pc, appData);
  },
);

Deno.test("a home on a share is named as the cause", { ignore: !SHARE }, async () => {
  await using pc = new Workstation();
  pc.env.CADBRIDGE_HOME = pc.onShare();
  for (const args of [["call", "get_document_summary"], ["install"], ["doctor"]]) {
    const { code, output } = await pc.cadbridge(args);
    assert.match(output, /is on a network share.*Set CADBRIDGE_HOME/);
    assert.doesNotMatch(output, /is not running|No host is listening|allow-all/);
    assert.notEqual(code, 0);
  }
});
