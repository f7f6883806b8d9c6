import assert from "node:assert/strict";
import { inProject } from "../../../scripts/lib/project.ts";
import type { JsonObject } from "../../../src/base/json.ts";
import { folderHolds, isFullPath } from "../../../src/config/confinement.ts";
import { allowsTool, enforcePolicy, enforceSkillPolicy } from "../../../src/config/enforce.ts";
import { type Policy, policyPath, readPolicy } from "../../../src/config/policy.ts";
import { defaultSettings, type Settings } from "../../../src/config/settings.ts";
import { findContract } from "../../../src/contracts/registry.ts";
import samples from "../../fixtures/policy_files.json" with { type: "json" };
import { Scratch, WITH_LINKS } from "../../support/scratch.ts";

function settingsWith(policy: Policy, user: Partial<Settings> = {}): Settings {
  return { ...defaultSettings("/nowhere"), policy, ...user };
}

function contractOf(name: string) {
  return findContract(name) ?? assert.fail(`No contract ${name}`);
}

function allows(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    assert.equal(Object(error).code, "POLICY_DENIED", String(error));
    return false;
  }
}

const allowsCall = (settings: Settings, name: string, args: JsonObject) =>
  allows(() => enforcePolicy({ contract: contractOf(name), args, settings }));

Deno.test("readPolicy reads each file as the plugin does", () => {
  using disk = new Scratch();
  for (const { text, limits } of samples) {
    disk.write({ "policy.jsonc": text });
    const policy = readPolicy(disk.at("policy.jsonc"));
    const set = {
      readOnly: policy.readOnly,
      csharp: policy.allowCSharp === false,
      python: policy.allowPython === false,
      macro: policy.allowRunCommand === false,
      shippedSkillsOnly: policy.shippedSkillsOnly,
      folders: policy.folders,
      fault: policy.fault,
    };
    assert.deepEqual(Object.entries(set).filter(([, value]) => value).map(([name]) => name), limits, text);
  }
});

Deno.test(
  "readPolicy finds no limits without a file, and read-only with one out of reach",
  WITH_LINKS,
  () => {
    using disk = new Scratch();
    assert.deepEqual(readPolicy(disk.at("missing/policy.jsonc")), {});
    Deno.symlinkSync(disk.at("offline"), disk.at("link"));
    for (const name of ["link", "link/policy.jsonc", "."]) {
      assert.equal(readPolicy(disk.at(name)).readOnly, true);
    }
  },
);

Deno.test("policyPath is where the plugin looks, on every system", () => {
  const source = Deno.readTextFileSync(inProject("plugin/Core/Policy/PolicyFile.cs"));
  for (const os of ["windows", "darwin", "linux"]) assert.ok(source.includes(`"${policyPath(os)}"`), os);
});

Deno.test("each limit leaves only these calls and skills", () => {
  const calls: Record<string, [string, JsonObject]> = {
    read: ["get_objects", {}],
    write: ["create_object", {}],
    query: ["civil3d_query", { code: "1" }],
    querySkill: ["civil3d_query", { skill: "a" }],
    executeSkill: ["rhino_execute", { skill: "a" }],
    csharp: ["execute_rhinocommon_csharp_code", { code: "1" }],
    python: ["execute_rhinoscript_python_code", { code: "1" }],
    macro: ["run_command", {}],
  };
  const plain = { name: "a", origin: "shipped", requiresWrite: false, usesFiles: false } as const;
  const skills = {
    own: { ...plain, origin: "user" },
    writes: { ...plain, requiresWrite: true },
    opens: { ...plain, usesFiles: true },
  } as const;
  const left = (settings: Settings) =>
    [
      ...Object.entries(calls).filter(([, [name, args]]) => allowsCall(settings, name, args)),
      ...Object.entries(skills).filter(([, skill]) => allows(() => enforceSkillPolicy(skill, settings))),
    ].map(([label]) => label).join(" ");

  assert.equal(
    left(settingsWith({})),
    "read write query querySkill executeSkill csharp python macro own writes opens",
  );
  assert.equal(left(settingsWith({ readOnly: true })), "read querySkill");
  assert.equal(left(settingsWith({}, { readOnly: true })), "read querySkill");
  assert.equal(left(settingsWith({ folders: [] })), "read write querySkill executeSkill writes");
  assert.equal(
    left(settingsWith({ shippedSkillsOnly: true })),
    "read write querySkill executeSkill writes opens",
  );
  assert.match(left(settingsWith({ allowCSharp: false })), /^read write python macro /);
  assert.match(left(settingsWith({ allowPython: false, allowRunCommand: false })), /executeSkill csharp own/);
  assert.match(left(settingsWith({}, { enableCsharp: false })), /^read write query querySkill python macro /);
});

Deno.test("allowsTool hides what the policy forbids, and keeps what rhinomcp's switches only refuse", () => {
  assert.equal(allowsTool(contractOf("run_command"), settingsWith({ allowRunCommand: false })), false);
  assert.equal(allowsTool(contractOf("run_command"), settingsWith({}, { enableRunCommand: false })), true);
});

Deno.test("a Grasshopper script or definition is refused when either language is off", () => {
  for (const name of ["gh_set_script", "gh_open_definition"]) {
    assert.equal(allowsCall(settingsWith({ allowRunCommand: false }), name, {}), true);
    assert.equal(allowsCall(settingsWith({}, { enablePython: false }), name, {}), false);
    assert.equal(allowsTool(contractOf(name), settingsWith({ allowPython: false })), false);
  }
});

Deno.test("enforcePolicy confines the backups and saves that another project's plugin would make", () => {
  using disk = new Scratch();
  const settings = settingsWith({ folders: [disk.at("work")] });
  const execute = (args: JsonObject) => allowsCall(settings, "civil3d_execute", { skill: "a", ...args });
  const saving = (name: string) => ({
    saveDrawing: true,
    expectedDrawing: { databaseFilename: disk.at(name) },
  });
  assert.deepEqual(["work/copies", "other"].map((name) => execute({ backupDirectory: disk.at(name) })), [
    true,
    false,
  ]);
  assert.deepEqual([saving("work/a.dwg"), saving("a.dwg")].map(execute), [true, false]);
});

Deno.test("folderHolds follows links", WITH_LINKS, () => {
  using disk = new Scratch();
  disk.write({ "work/inner/a": "", "other/a": "" });
  const links = {
    "work/in": "inner",
    "work/out": "../other",
    "work/dangling": "../new",
    "work/loop": "loop",
    alias: "work",
  };
  for (const [name, target] of Object.entries(links)) Deno.symlinkSync(target, disk.at(name));
  const inside = ["work", "work/new/a", "work/in/a", "work/..a"];
  const outside = [
    "workshop",
    "work/../other",
    "work/out/a",
    "work/out/new/a",
    "work/dangling",
    "work/loop/a",
  ];
  assert.deepEqual(
    [...inside, ...outside].filter((name) => folderHolds(disk.at("work/"), `${disk.root}/${name}`)),
    inside,
  );
  assert.ok(folderHolds(disk.at("alias"), disk.at("alias/a")));
  assert.deepEqual(["C:\\a", "\\\\server\\a", "\\a", "C:a"].map((path) => isFullPath(path, "windows")), [
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("readPolicy applies a file under an editor's name, and two mean read-only", () => {
  for (const name of ["policy.json", "policy.jsonc.txt", "POLICY.JSONC.jsonc"]) {
    using disk = new Scratch();
    disk.write({ [name]: '{"shippedSkillsOnly": true}', "policy.schema.json": "{}" });
    assert.deepEqual(readPolicy(disk.at("policy.jsonc")), { shippedSkillsOnly: true });
    disk.write({ "policy.jsonc": "{}" });
    const { readOnly, fault } = readPolicy(disk.at("policy.jsonc"));
    assert.ok(readOnly && fault?.includes(name));
  }
});
