import assert from "node:assert/strict";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import configSchema from "../../../contracts/config.schema.json" with { type: "json" };
import policySchema from "../../../contracts/policy.schema.json" with { type: "json" };
import { parseInvocation } from "../../../src/cli/arguments.ts";
import { parseSettings } from "../../../src/config/jsonc_file.ts";
import { loadSettings, type SettingFlags, UsageError } from "../../../src/config/settings.ts";
import { Scratch } from "../../support/scratch.ts";

function load(config: string, environment: Record<string, string> = {}, flags: SettingFlags = {}) {
  using disk = new Scratch();
  disk.write({ "config.jsonc": config });
  return loadSettings(flags, { CADBRIDGE_HOME: disk.root, ...environment });
}

Deno.test("loadSettings takes flags, then variables, then the file, then defaults", () => {
  const config = '{"tools": ["civil3d"], "rhinoPort": 2001, "civil3dPort": 8081, "readOnly": true}';
  const settings = load(config, { RHINO_MCP_PORT: " 2002 ", CIVIL3D_PORT: "" }, { tools: "Rhino, compact" });
  const { tools, rhinoPort, civil3dPort, readOnly, saveTimeoutMs } = settings;
  assert.deepEqual([tools, rhinoPort, civil3dPort, readOnly, saveTimeoutMs], [
    ["rhino", "compact"],
    2002,
    8081,
    true,
    600_000,
  ]);
});

Deno.test("loadSettings reads a file as Windows editors save it", () => {
  const { logLevel, perception } = load(
    '\ufeff// mine\r\n{\r\n\t"LogLevel": "WARN", /* why */\r\n\t"perception": true,\r\n}',
  );
  assert.deepEqual([logLevel, perception], ["warn", true]);
  for (const empty of ["", "// later"]) assert.equal(load(empty).logLevel, "info");
});

Deno.test("loadSettings reads the file under the names that editors give it, and never one of two", () => {
  for (const name of ["config.json", "config.jsonc.txt", "Config.JSON.txt", "config.jsonc.jsonc"]) {
    using disk = new Scratch();
    const environment = { CADBRIDGE_HOME: disk.root };
    disk.write({ [name]: '{"readOnly": true}', "config.schema.json": "{}", "config.jsonc.bak": "{}" });
    assert.equal(loadSettings({}, environment).readOnly, true, name);
    disk.write({ "config.jsonc": "{}" });
    assert.throws(
      () => loadSettings({}, environment),
      ({ message }) => message.includes(name) && /Keep one/.test(message),
    );
  }
});

Deno.test("loadSettings names the file, the line and the key of a mistake", () => {
  const mistakes = {
    '{\n"readOnly": true,\n"tool": []}': /config\.jsonc:3: "tool" is not a setting\. Did you mean "tools"/,
    '{\r\n"readOnly": "yes"}': /config\.jsonc:2: "readOnly" must be true or false, not "yes"/,
    '{\n\n"tools": ["revit"]}': /:3: "tools" has an item that must be one of rhino, .*not "revit"/,
    '{"rhinoPort": 70000}': /:1: "rhinoPort" must be a whole number from 1 to 65535, not 70000/,
    '{"readOnly": true,\n"readonly": false}': /:2: "readonly" is given twice/,
    '{"readOnly": true\n"perception": true}': /:2: comma expected near "perception"/,
    '{\n"rhinoscriptPath": "C:\\Users"}': /:2: a backslash must be doubled near "rhinoscriptPath"/,
    '{\n"rhinoscriptPath": "C:\\new"}':
      /:2: "rhinoscriptPath" must be a path in quotes, with each backslash doubled/,
    '{"schemaVersion": 2}': /"schemaVersion" must be 1, not 2/,
    '{"policy": {"readOnly": false}}': /"policy" is not a setting/,
    "[]": /:1: the settings must stand between/,
  };
  for (const [text, message] of Object.entries(mistakes)) assert.throws(() => load(text), message);
});

Deno.test("loadSettings follows the replaced projects' spellings", () => {
  const settings = load("", {
    RHINO_MCP_ENABLE_CSHARP: "No",
    RHINO_MCP_PERCEPTION: "ON",
    RHINO_MCP_VALIDATE: "0",
    RHINO_MCP_TIMEOUT: "15.5",
    RHINO_MCP_LOG_LEVEL: "WARNING",
    CIVIL3D_HOST: "LOCALHOST",
    CIVIL3D_MCP_TOKEN: "0123",
  });
  const { enableCsharp, perception, validate, rhinoTimeoutSeconds, logLevel, civil3dToken } = settings;
  assert.deepEqual([enableCsharp, perception, validate, rhinoTimeoutSeconds, logLevel, civil3dToken], [
    false,
    true,
    "off",
    15.5,
    "warn",
    "0123",
  ]);
  assert.equal(load("", { RHINO_MCP_DEBUG: "1", LOG_LEVEL: "error" }).logLevel, "debug");
  assert.equal(load('{"logLevel": "error"}', { LOG_LEVEL: "verbose" }).logLevel, "error");
});

Deno.test("loadSettings refuses a variable that it cannot obey", () => {
  assert.throws(() => load("", { CIVIL3D_PORT: "80.5" }), /CIVIL3D_PORT must be a whole number/);
  assert.throws(
    () => load("", { RHINO_MCP_ENABLE_CSHARP: "flase" }),
    /RHINO_MCP_ENABLE_CSHARP must be true or false/,
  );
  assert.throws(() => load("", { RHINO_MCP_HOST: "cad.example" }), /only to 127\.0\.0\.1/);
  assert.throws(() => loadSettings({}, {}), /or CADBRIDGE_HOME/);
});

Deno.test("parseInvocation does not let one option swallow the next", () => {
  assert.throws(() => parseInvocation(["uninstall", "--tools", "--dry-run"]), /--tools needs a value/);
});

Deno.test("parseSettings accepts exactly what the published schemas do", () => {
  const scalar = fc.oneof(
    fc.boolean(),
    fc.constantFrom(null, 0, 1, 1.5, 2000, 1e9, -1, "", "off", "warn", "rhino", "a\tb", {}),
  );
  for (const schema of [configSchema, policySchema]) {
    const validate = new Ajv2020({ strict: false }).compile(schema);
    const keys = fc.constantFrom("other", ...Object.keys(schema.properties));
    fc.assert(
      fc.property(keys, fc.oneof(scalar, fc.array(scalar, { maxLength: 2 })), (key, value) => {
        const parse = () => parseSettings("file", JSON.stringify({ [key]: value }), schema.properties);
        if (validate({ [key]: value })) assert.deepEqual(parse(), { [key]: value });
        else assert.throws(parse, UsageError);
      }),
      { seed: 8, numRuns: 3000 },
    );
  }
});
