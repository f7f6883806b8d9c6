// The policy at its real location, which each program sees in a mount namespace of its own.
import assert from "node:assert/strict";
import { attempt } from "../../scripts/lib/run.ts";
import { shippedTemplates } from "../../scripts/tasks/generate/skills.ts";
import { readRecords, recordPaths } from "../../src/bridge/records.ts";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import {
  type CommandLine,
  HEADLESS,
  privateEnvironment,
  serverCommand,
  startServer,
} from "../support/programs.ts";
import { Scratch } from "../support/scratch.ts";
import { connect, eventually } from "../support/session.ts";

const NAMESPACE = ["--mount", "--map-root-user"];
const possible = await attempt("unshare", [...NAMESPACE, "mount", "--bind", "/usr", "/etc"]).then(
  ({ success }) => success,
  () => false,
);
const BOX = { type: "BOX", params: { width: 1, length: 1, height: 1 } };

function test(name: string, fn: () => Promise<void>): void {
  Deno.test({
    name: possible ? name : `${name} (skipped: no private mount namespace here)`,
    ignore: !possible,
    fn,
  });
}

function underPolicy(disk: Scratch, policy: string, command: CommandLine): CommandLine {
  disk.write({ "etc/cadbridge/policy.jsonc": policy });
  return [
    "unshare",
    ...NAMESPACE,
    "sh",
    "-c",
    'mount --bind "$0" /etc && exec "$@"',
    disk.at("etc"),
    ...command,
  ];
}

async function hostUnder(disk: Scratch, policy: string): Promise<AsyncDisposable> {
  const [program, ...args] = underPolicy(disk, policy, [HEADLESS, disk.at("work/model.3dm")]);
  Deno.mkdirSync(disk.at("work"));
  const options = {
    args,
    clearEnv: true,
    env: privateEnvironment(disk.root),
    stdout: "null",
    stderr: "null",
  } as const;
  const host = new Deno.Command(program, options).spawn();
  await eventually(() => readRecords(recordPaths(disk.at("endpoints"))).length);
  return host;
}

test("the server obeys the policy, whatever the user's settings say", async () => {
  using disk = new Scratch();
  disk.write({ "config.jsonc": '{"readOnly": false, "enablePython": true}' });
  const command = underPolicy(disk, '{"readOnly": true}', serverCommand());
  const { client } = await startServer(disk.root, {
    command,
    env: { RHINO_MCP_ENABLE_CSHARP: "1", RHINO_MCP_VALIDATE: "off" },
  });
  try {
    const names = (await client.listTools()).tools.map(({ name }) => name);
    const sample = ["civil3d_execute", "civil3d_query", "create_object", "get_objects", "run_command"];
    assert.deepEqual(sample.filter((name) => names.includes(name)), ["civil3d_query", "get_objects"]);
    for (
      const call of [
        { name: "civil3d_query", arguments: { code: "return 1;" } },
        { name: "rhino_batch", arguments: { steps: [{ command: "create_object", params: BOX }] } },
      ]
    ) {
      assert.match(
        JSON.stringify((await client.callTool(call)).content),
        /policy is read-only.*POLICY_DENIED/,
      );
    }
  } finally {
    await client.close();
  }
});

test("the server lets only shipped skills reach another project's plugin", async () => {
  using disk = new Scratch();
  using plugin = civil3dMcpPlugin();
  const shipped =
    shippedTemplates().find((skill) =>
      skill.host === "civil3d" && !skill.requires_write && skill.parameterNames.length === 0
    ) ?? assert.fail();
  disk.write({
    "skills/civil3d/mine.skill.md":
      "---\nname: mine\ncategory: own\ndescription: Mine\nrequires_write: false\n---\n```csharp\nreturn 1;\n```\n",
  });
  const command = underPolicy(disk, '{"shippedSkillsOnly": true}', serverCommand());
  const { client } = await startServer(disk.root, { command, env: { CIVIL3D_PORT: String(plugin.port) } });
  const query = async (args: Record<string, unknown>) =>
    JSON.stringify((await client.callTool({ name: "civil3d_query", arguments: args })).content);
  try {
    for (const args of [{ code: "return 1;" }, { skill: "mine" }]) {
      assert.match(await query(args), /POLICY_DENIED/);
    }
    assert.equal(plugin.work().length, 0);
    assert.match(await query({ skill: shipped.name }), /\bran\b/);
  } finally {
    await client.close();
  }
});

test("doctor names the line of a policy that cannot be read", async () => {
  using disk = new Scratch();
  const [program, ...args] = underPolicy(disk, '{\n"allowPyton": false}', [...serverCommand(), "doctor"]);
  const { stdout } = await attempt(program, args, { clearEnv: true, env: privateEnvironment(disk.root) });
  assert.match(
    stdout,
    /FAULT +policy +\/etc\/cadbridge\/policy\.jsonc:2: "allowPyton" .*"allowPython".*\n.*read-only/,
  );
});

test("the plugin is read-only under a broken policy, though the server sees none", async () => {
  using disk = new Scratch();
  await using _host = await hostUnder(disk, "{");
  await using cad = await connect(disk.root);
  for (const [name, args] of Object.entries({ create_object: BOX, rhino_query: { code: "return 1;" } })) {
    assert.match((await cad.refused(name, args)).text, /policy\.jsonc cannot be read[^]*POLICY_DENIED/);
  }
  assert.equal((await cad.call("get_objects", {})).total_matching, 0);
});

test("the plugin confines files and knows shipped skills, though the server sees no policy", async () => {
  using disk = new Scratch();
  await using _host = await hostUnder(disk, JSON.stringify({ folders: [disk.at("work")] }));
  await using cad = await connect(disk.root);
  Deno.symlinkSync(disk.root, disk.at("work/up"));
  await cad.call("create_object", BOX);
  await cad.call("save_document", { path: disk.at("work/copy.3dm") });
  for (const name of ["copy.3dm", "work/up/copy.3dm"]) {
    assert.match((await cad.refused("save_document", { path: disk.at(name) })).code, /POLICY_DENIED/);
  }
  assert.match((await cad.refused("rhino_query", { code: "return 1;" })).code, /POLICY_DENIED/);
  const table = (skill, name) => ({ skill, params: { csvPath: disk.at(name) } });
  await cad.call("rhino_query", table("export_coordinates", "work/corners.csv"));
  for (const skill of ["layer_report", "import_points", "set_attributes"]) {
    assert.match((await cad.refused("rhino_execute", table(skill, "work/up/a.csv"))).code, /POLICY_DENIED/);
  }
});

Deno.test("--read-only lists only what remains, and refuses free-form code", async () => {
  using disk = new Scratch();
  await using cad = await connect(disk.root, { args: ["--read-only"] });
  const { tools } = await cad.client.listTools();
  assert.ok(tools.some(({ name }) => name === "get_objects"));
  assert.deepEqual(tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name), []);
  assert.match(
    (await cad.refused("rhino_query", { code: "return 1;" })).text,
    /read-only here.*rhino_skills/,
  );
});
