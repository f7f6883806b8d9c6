import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import type { JsonObject } from "../../../../src/base/json.ts";
import { defaultSettings, type Settings } from "../../../../src/config/settings.ts";
import { bindSkill } from "../../../../src/knowledge/skills/bind.ts";
import { echoSkill, EVERY_TYPE, writeFiles } from "../../../support/skill_files.ts";

const EMPTINESS = ["layers.Length == 0", "!(layers.Length > 0)", "!layers.Any()", "layers is []"];

const home = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(home, { recursive: true }));
writeFiles(join(home, "skills"), {
  "echo.skill.md": echoSkill("echo", EVERY_TYPE),
  "eraser.skill.md": echoSkill("eraser", { layers: 'string[] layers = { "Scrap" };' })
    .replace("---\n", "---\nrequires_write: true\n"),
  ...Object.fromEntries(EMPTINESS.map((test, index) => [
    `widener${index}.skill.md`,
    echoSkill(`widener${index}`, { layers: 'string[] layers = { "Scrap" };' }, "requires_write: true")
      .replace("return new", `var all = ${test};\nreturn new`),
  ])),
  "advice.skill.md": echoSkill("advice", { x: "" }),
});
const settings = defaultSettings(home);

function bind(params: JsonObject, skill = "ECHO") {
  return bindSkill(settings, { host: "civil3d", skill, params, readOnly: true });
}

Deno.test("bindSkill sends the same code whatever the values are", () => {
  const bound = bind({ text: '"; Erase(); //', count: null, rows: [{ note: "n", x: 1 }, [2, "m"]] });
  assert.equal(bound.code, bind({}).code);
  assert.deepEqual(bound.parameterNames, Object.keys(EVERY_TYPE));
  assert.deepEqual(bound.parameters, { text: '"; Erase(); //', rows: [[1, "n"], [2, "m"]] });
});

Deno.test("bindSkill keeps a long exact", () => {
  const sent = ["-9223372036854775808", "9007199254740993", "042", 7].map((big) =>
    bind({ big }).parameters.big
  );
  assert.deepEqual(sent, ["-9223372036854775808", "9007199254740993", 42, 7]);
});

Deno.test("bindSkill refuses a value of the wrong type, naming its place", () => {
  const refusals: [JsonObject, RegExp][] = [
    [{ text: 5 }, /params\.text must be a string/],
    [{ text: "\ud800" }, /whole Unicode/],
    [{ count: 1.5 }, /params\.count must be a whole number/],
    [{ count: 2 ** 31 }, /32 bits/],
    [{ big: 2 ** 53 }, /string of digits/],
    [{ big: "9223372036854775808" }, /64 bits/],
    [{ size: "1,5" }, /params\.size must be a number, not "1,5"/],
    [{ flag: "false" }, /true or false/],
    [{ names: "a" }, /params\.names must be an array/],
    [{ sizes: [1, null] }, /params\.sizes\[1\] must be a number/],
    [{ rows: [[1]] }, /params\.rows\[0\] must be \[x, note\]/],
    [{ rows: [{ x: 1, note: "", z: 0 }] }, /exactly those keys/],
    [{ rows: [[1, "a"], { x: 1, note: 2 }] }, /params\.rows\[1\]\.note must be a string/],
    [{ Sizes: [] }, /no parameter "Sizes"\. Did you mean "sizes"/],
    [JSON.parse('{"__proto__": 1}'), /no parameter "__proto__"/],
  ];
  for (const [params, message] of refusals) {
    assert.throws(() => bind(params), { code: "INVALID_INPUT", message });
  }
});

Deno.test("bindSkill refuses an unknown skill, a missing value and a write in a query", () => {
  const rhino = (skill: string) => () => bindSkill(settings, { host: "rhino", skill, readOnly: true });
  assert.throws(rhino("cutlist"), /Did you mean "cut_list"/);
  assert.throws(rhino("echo"), /No skill is called "echo"/);
  assert.throws(rhino("curve_stations"), /needs params\.path \(string\), params\.spacing \(double\)/);
  assert.throws(rhino("purge_empty_layers"), /a query cannot run it\. Use rhino_execute/);
  assert.throws(() => bind({}, "advice"), /cannot run by name: its template does not declare x/);
});

Deno.test("bindSkill follows a policy of shipped skills only", () => {
  const strict: Settings = { ...settings, policy: { ...settings.policy, shippedSkillsOnly: true } };
  assert.throws(() => bindSkill(strict, { host: "civil3d", skill: "echo", readOnly: true }), {
    code: "POLICY_DENIED",
  });
  assert.equal(
    bindSkill(strict, { host: "rhino", skill: "layer_report", readOnly: true }).skill.origin,
    "shipped",
  );
});

Deno.test("bindSkill never lets a user's writing skill take its default targets for an empty list", () => {
  const call = { host: "civil3d", skill: "eraser", params: { layers: [] }, readOnly: false } as const;
  assert.deepEqual(bindSkill(settings, call).parameters, { layers: [] });
});

Deno.test("bindSkill refuses an empty list that a user's writing skill may take for everything", () => {
  for (const index of EMPTINESS.keys()) {
    const given = (params: JsonObject) =>
      bindSkill(settings, { host: "civil3d", skill: `widener${index}`, params, readOnly: false }).parameters;
    assert.throws(() => given({ layers: [] }), /"params.layers" is empty.*clear_layers/);
    assert.deepEqual([given({ layers: null }), given({ clear_layers: true })], [{}, { layers: [] }]);
  }
});

Deno.test("bindSkill refuses a number that no drawing can hold, but only in a shipped skill that writes", () => {
  const params = { lines: [[0, 0, 0, -1e308, 0, 0]] };
  assert.throws(
    () => bindSkill(settings, { host: "civil3d", skill: "create_lines", params, readOnly: false }),
    /params.lines has a number past 1e15/,
  );
  assert.deepEqual(bind({ size: 1e308 }).parameters, { size: 1e308 });
});

Deno.test("codeWithLiterals replaces only the defaults of the values given", () => {
  const code = bind({ rows: [[-1e21, "$&"]], size: 2, big: 5, clear_names: true }).codeWithLiterals();
  assert.deepEqual(code.split("\n").slice(0, -1), [
    EVERY_TYPE.text,
    EVERY_TYPE.count,
    "long big = 5L;",
    "double size = 2d; // metres",
    EVERY_TYPE.flag,
    "string[] names = new string[] {  };",
    EVERY_TYPE.sizes,
    'var rows = new (double x, string note)[] { (-1e+21d, "\\u0024\\u0026") };',
  ]);
});

Deno.test("codeWithLiterals keeps any text inside one string literal", () => {
  const rest = bind({}).code.split("\n").slice(1);
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), (text) => {
      const [first = "", ...others] = bind({ text }).codeWithLiterals().split("\n");
      const literal = /^string text = ("(?:[\w -]|\\u[0-9a-f]{4})*");$/.exec(first)?.[1];
      assert.equal(JSON.parse(literal ?? "null"), text);
      assert.deepEqual(others, rest);
    }),
    { seed: 4, numRuns: 300 },
  );
});
