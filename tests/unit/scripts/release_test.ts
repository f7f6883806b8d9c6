import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { inProject } from "../../../scripts/lib/project.ts";
import { run } from "../../../scripts/lib/run.ts";
import { zip } from "../../../scripts/tasks/release/archive.ts";
import { releaseContents } from "../../../scripts/tasks/release/contents.ts";
import { pluginFault } from "../../../scripts/tasks/release/fitness.ts";
import { addVisualCppRuntime } from "../../../scripts/tasks/release/visual_cpp.ts";
import { exists, readTree } from "../../../src/base/files.ts";
import { VISUAL_CPP_LIBRARIES } from "../../../src/cli/install/package.ts";
import { Scratch } from "../../support/scratch.ts";
import { PACKAGED_API } from "../../../scripts/tasks/build/host_api.ts";
import { HOST_API_DIR, maySkipAdapters } from "../../support/host_api.ts";

const EDITION = { platform: "win-x64", version: "1.2.3", dev: false } as const;
const RHINO = "plugins/rhino/CadBridge.Rhino.rhp";
const CIVIL_2027 = "plugins/civil3d/Contents/net10/CadBridge.Civil3D.dll";
const COMPILERS = ["rhino", "civil3d/Contents/net8", "civil3d/Contents/net10"];
const FROM_PACKAGES = "\x07HostApi\x05nuget";
const FROM_STUBS = "\x07HostApi\x06folder";

function built(changes: Record<string, string> = {}): Scratch {
  const disk = new Scratch();
  disk.write({
    "cadbridge.exe": "Deno/2.9.6",
    "headless/cadbridge-headless.exe": "",
    [RHINO]: FROM_PACKAGES,
    "plugins/civil3d/PackageContents.xml": "",
    "plugins/civil3d/Contents/net8/CadBridge.Civil3D.dll": FROM_PACKAGES,
    [CIVIL_2027]: FROM_PACKAGES,
    ...Object.fromEntries(
      COMPILERS.map((folder) => [`plugins/${folder}/scripting/CadBridge.CodeAnalysis.dll`, ""]),
    ),
    ...changes,
  });
  return disk;
}

Deno.test("releaseContents lays out the zip, the .mcpb, the .yak and the bundle", async () => {
  using disk = built();
  const { archives } = await releaseContents(disk.root, EDITION);
  const open = (suffix: string) =>
    unzipSync(zip(archives.get(`cadbridge-1.2.3-${suffix}`) ?? assert.fail(suffix), { quick: false }));
  const legal = ["LICENSE", "THIRD-PARTY-NOTICES.txt"];
  assert.deepEqual(Object.keys(open("rh8_20-any.yak")), [
    "CadBridge.Rhino.rhp",
    "scripting/CadBridge.CodeAnalysis.dll",
    ...legal,
    "manifest.yml",
  ]);
  assert.ok("cadbridge.bundle/PackageContents.xml" in open("civil3d.bundle.zip"));

  const files = open("win-x64.zip");
  const summed = new TextDecoder().decode(files.SHA256SUMS).trim().split("\n").map((line) => line.slice(66));
  assert.deepEqual([...summed, "SHA256SUMS"], Object.keys(files));
  assert.deepEqual(
    ["cadbridge.exe", RHINO, CIVIL_2027, "policy.schema.json", ...legal].filter((name) => !(name in files)),
    [],
  );

  const extension = open("win-x64.mcpb");
  const { server, compatibility } = JSON.parse(new TextDecoder().decode(extension["manifest.json"]));
  assert.ok(server.entry_point in extension);
  assert.deepEqual([server.mcp_config.command, compatibility.platforms], [
    "${__dirname}/server/cadbridge.exe",
    ["win32"],
  ]);
});

Deno.test("the Windows zip has no debug symbols, and has the Visual C++ runtime or says that it lacks it", async () => {
  using disk = built({
    "headless/libSkiaSharp.pdb": "",
    ...Object.fromEntries(VISUAL_CPP_LIBRARIES.map((name) => [`redist/x64/Microsoft.VC143.CRT/${name}`, ""])),
  });
  assert.match((await releaseContents(disk.root, EDITION)).leftOut.join(), /Visual C\+\+ runtime/);
  await assert.rejects(addVisualCppRuntime(disk.at("headless"), disk.root), /has no x64 runtime/);
  await addVisualCppRuntime(disk.at("headless"), disk.at("redist"));
  const { archives, leftOut } = await releaseContents(disk.root, EDITION);
  const names = [...archives.get("cadbridge-1.2.3-win-x64.zip").keys()];
  assert.deepEqual(
    [leftOut, names.filter((name) => name.startsWith("headless/"))],
    [[], ["cadbridge-headless.exe", ...VISUAL_CPP_LIBRARIES].map((name) => `headless/${name}`)],
  );
});

Deno.test("releaseContents refuses what must not ship, and --dev leaves it out", async () => {
  const unfit: [Record<string, string>, RegExp][] = [
    [{ "cadbridge.exe": "Deno/1.41.0" }, /fallback runtime/],
    [{ [CIVIL_2027]: FROM_STUBS }, /net10.* was built against HostApiDir/],
    [
      { "plugins/rhino/CadBridge.Grasshopper.dll": FROM_STUBS },
      /Grasshopper\.dll was built against HostApiDir/,
    ],
    [{ [RHINO]: "unmarked" }, /has not been built against the vendor's packages/],
    [{ "plugins/rhino/RhinoCommon.dll": "" }, /the vendor's own assembly/],
  ];
  for (const [changes, reason] of unfit) {
    using disk = built(changes);
    await assert.rejects(releaseContents(disk.root, EDITION), reason);
  }

  using disk = built({ [RHINO]: FROM_STUBS });
  Deno.removeSync(disk.at("plugins/civil3d/Contents/net8/scripting"), { recursive: true });
  const { archives, leftOut } = await releaseContents(disk.root, { ...EDITION, dev: true });
  assert.deepEqual([...archives.keys()], [
    "cadbridge-1.2.3-dev-win-x64.zip",
    "cadbridge-1.2.3-dev-win-x64.mcpb",
  ]);
  assert.match(
    leftOut.join("\n"),
    /^plugins\/rhino: .*HostApiDir.*\nplugins\/civil3d: .*net8\/scripting.* is missing$/m,
  );
  assert.ok(
    [...archives.values()].every((tree) => [...tree.keys()].every((name) => !name.startsWith("plugins/"))),
  );
});

Deno.test("pluginFault tells what real plugins were built against (skipped without such a build)", {
  ignore: maySkipAdapters(!HOST_API_DIR || !exists(inProject("dist/plugins"))),
}, () => {
  const expected = HOST_API_DIR === PACKAGED_API.folder ? /^$/ : /was built against HostApiDir/;
  for (const cad of ["rhino", "civil3d"] as const) {
    assert.match(pluginFault(cad, readTree(inProject("dist/plugins", cad))) ?? "", expected);
  }
});

const ACTIONLINT = inProject(".tools/actionlint");
const canLint = exists(ACTIONLINT) || await run("micromamba", ["--version"]).then(() => true, () => false);

Deno.test("the workflows pass actionlint (skipped without micromamba)", { ignore: !canLint }, async () => {
  if (!exists(ACTIONLINT)) {
    await run("micromamba", ["create", "--yes", "--prefix", ACTIONLINT, "-c", "conda-forge", "actionlint"]);
  }
  await run(`${ACTIONLINT}/bin/actionlint`, [
    ...readTree(inProject(".github/workflows"), ".github/workflows/").keys(),
  ]);
});
