import assert from "node:assert/strict";
import { readContracts } from "../../scripts/lib/contracts.ts";
import rhinomcpCommands from "../../src/bridge/compat/rhinomcp/arguments.json" with { type: "json" };
import { EVERYDAY_COMMANDS } from "../../src/contracts/everyday.ts";
import { HEADLESS } from "../support/programs.ts";
import { connect, makeHome, startSession } from "../support/session.ts";

const SCRIPT = ["code", "expectedDrawing", "skill", "params", "instanceId", "timeoutSeconds"];

/** The replaced projects' 71 tools, each with every argument. */
const KEPT = {
  ...Object.fromEntries(
    Object.entries(rhinomcpCommands).map(([name, defaults]) => [name, Object.keys(defaults)]),
  ),
  search_rhinoscript_functions: ["query", "limit"],
  get_rhinoscript_docs: ["topic", "include_examples", "max_functions"],
  list_rhinoscript_modules: [],
  get_module_functions: ["module_name"],
  civil3d_query: SCRIPT,
  civil3d_execute: [
    ...SCRIPT,
    "description",
    "idempotencyKey",
    "saveDrawing",
    "requireClean",
    "backup",
    "backupDirectory",
    "preview",
    "changeItems",
  ],
  civil3d_skills: [
    "action",
    "category",
    "query",
    "skillName",
    "assembly",
    "namespace",
    "cursor",
    "limit",
    "instanceId",
    "includeCode",
    "view",
    "topic",
  ],
};
const ADDED = [
  "capture_site",
  "cad_status",
  "rhino_query",
  "rhino_execute",
  "rhino_skills",
  "rhino_batch",
  "save_document",
];
const PORTABLE = [
  "type",
  "description",
  "properties",
  "additionalProperties",
  "required",
  "items",
  "enum",
  "default",
  "minItems",
  "maxItems",
];
const NEEDS_UNITS =
  /^(distance|radius|tolerance|translation|rotation|direction|scale|width|height|[xy]_spacing|lens_length)$/;

async function listTools(...args) {
  await using cad = await startSession({ host: false, args });
  const { tools } = await cad.client.listTools();
  return {
    tools,
    names: tools.map(({ name }) => name),
    bytes: new TextEncoder().encode(JSON.stringify({ tools })).length,
  };
}

function assertPortable(schema, place) {
  assert.deepEqual(Object.keys(schema).filter((keyword) => !PORTABLE.includes(keyword)), [], place);
  assert.equal(typeof schema.type, "string", `${place} needs exactly one type`);
  assert.equal(
    schema.type === "array",
    "items" in schema,
    `${place} must have items exactly if it is an array`,
  );
  assert.ok(!schema.enum || schema.type === "string", `${place} may list only strings`);
  if (schema.type === "object") {
    assert.ok(
      schema.properties ?? schema.additionalProperties === true,
      `${place} must not be a bare object`,
    );
  }
  for (const name of schema.required ?? []) {
    assert.ok(schema.properties[name], `${place} requires an unknown ${name}`);
  }
  if (schema.items) assertPortable(schema.items, `${place}[]`);
  for (const [name, child] of Object.entries(schema.properties ?? {})) {
    assertPortable(child, `${place}.${name}`);
  }
}

Deno.test("the tool list keeps all 71 tools with every argument, within its budget", async () => {
  const { tools, names, bytes } = await listTools();
  assert.equal(Object.keys(KEPT).length, 71);
  assert.deepEqual(names.toSorted(), [...Object.keys(KEPT), ...ADDED].sort());
  assert.ok(bytes <= 45_600, `${bytes} bytes; scripts/tasks/tool_sizes.ts shows where they are`);
  for (const { name, description, inputSchema, annotations, outputSchema } of tools) {
    assert.deepEqual((KEPT[name] ?? []).filter((argument) => !inputSchema.properties[argument]), [], name);
    assert.ok(name.length <= 32 && description.length > 0 && description.length < 2048, name);
    assert.deepEqual([typeof annotations.readOnlyHint, outputSchema], ["boolean", undefined], name);
    if (/^(gh_)?(delete|clear)_/.test(name)) assert.equal(annotations.destructiveHint, true, name);
    assertPortable(inputSchema, name);
    for (const [argument, schema] of Object.entries(inputSchema.properties)) {
      assert.ok(
        schema.description || !NEEDS_UNITS.test(argument),
        `${name}.${argument} must state its units`,
      );
    }
  }
});

Deno.test("cadbridge-headless --mcp lists only what runs there, with the everyday commands, in the same budget", async () => {
  using home = makeHome();
  await using cad = await connect(home.path, { command: [HEADLESS, "--mcp"] });
  const { tools } = await cad.client.listTools();
  const names = tools.map(({ name }) => name);
  const live = readContracts().filter(({ live }) => live).map(({ name }) => name);
  assert.deepEqual(names.filter((name) => live.includes(name) || /rhinoscript|^gh_/.test(name)), []);
  assert.deepEqual([...EVERYDAY_COMMANDS, ...ADDED].filter((name) => !names.includes(name)), []);
  assert.ok(new TextEncoder().encode(JSON.stringify({ tools })).length <= 45_600);
  for (const { name, inputSchema } of tools) assertPortable(inputSchema, name);
});

Deno.test("a kept tool has rhinomcp's defaults, and requires nothing that was optional", () => {
  for (const { name, arguments: { properties = {}, required = [] } } of readContracts()) {
    for (const [argument, value] of Object.entries(rhinomcpCommands[name] ?? {})) {
      if (value === null) continue;
      assert.ok(!required.includes(argument), `${name}.${argument}`);
      assert.equal(properties[argument].default ?? value, value, `${name}.${argument}`);
    }
  }
});

Deno.test("toolsets choose what is listed and what can be called", async () => {
  const compact = await listTools("--tools", "compact");
  assert.ok(
    compact.tools.length <= 10 && compact.bytes <= 9000,
    `${compact.tools.length} tools, ${compact.bytes} bytes`,
  );
  assert.deepEqual((await listTools("--tools", "civil3d")).names, [
    "cad_status",
    "capture_site",
    "civil3d_execute",
    "civil3d_query",
    "civil3d_skills",
    "open_document",
    "save_document",
  ]);
  assert.equal(
    (await listTools("--tools", "grasshopper")).names.filter((name) => name.startsWith("gh_")).length,
    27,
  );
  await using cad = await startSession({ host: false, args: ["--tools", "rhino"] });
  assert.match(
    (await cad.refused("rhino_batch", { steps: [{ command: "gh_clear_canvas" }] })).text,
    /grasshopper toolset/,
  );
});

Deno.test("the compact list reaches every command", async () => {
  await using cad = await startSession({ host: false, args: ["--tools", "compact"] });
  const listed = (await cad.client.listTools()).tools.map(({ name }) => name);
  for (const { name } of readContracts().filter(({ name }) => !listed.includes(name))) {
    assert.equal(
      (await cad.call("describe_capabilities", { command: name })).commands[0].params.type,
      "object",
    );
    const error = await cad.refused("rhino_batch", {
      steps: [{ command: name, params: { no_such_argument: 1 } }],
    });
    assert.match(error.message, new RegExp(`^Step 0 \\(${name}\\): Unknown argument`));
  }
});
