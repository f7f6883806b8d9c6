import assert from "node:assert/strict";
import fc from "fast-check";
import { parseSkill } from "../../../../src/knowledge/skills/parse.ts";
import { type Skill, SkillFileError, typeName } from "../../../../src/knowledge/skills/skill.ts";
import { echoSkill, EVERY_TYPE } from "../../../support/skill_files.ts";

const HELPERS = new Map([["a", "// include: b\r\nint A() => 1;\r\n"], ["b", "// include: a\nint B() => 2;"]]);

const SAMPLE = `---
name: kerb_levels
category: roads
description: Kerb levels: left and right {x, y} #1 路缘
requires_write: true
aliases: ["curb elevations", "路缘高程"]
tested_civil_version: "2025"
parameters:
  - name: road
    type: string
    required: true
    description: Note: any case
  - name: stations
    type: array
---

## Template

\`\`\`csharp
var road = "NAME";
var stations = new double[] { };
return road;
\`\`\`

Notes.
`;

function parse(text: string): Skill {
  return parseSkill(
    { host: "civil3d", origin: "user", path: "roads/stem.skill.md", text },
    (name) => HELPERS.get(name),
  );
}

function typesOf(declarations: Record<string, string>): (string | undefined)[] {
  return parse(echoSkill("echo", declarations)).parameters.map(({ declaration }) =>
    declaration && typeName(declaration.type)
  );
}

/** Any text either loads or is refused with one of its own lines. */
function assertLoadsOrNamesLine(text: string): void {
  try {
    parse(text);
  } catch (error) {
    assert.ok(error instanceof SkillFileError, String(error));
    assert.ok(error.line >= 1 && error.line <= text.split(/\r\n?|\n/).length, `line ${error.line}`);
  }
}

Deno.test("parseSkill reads unquoted text with colons, braces and hashes whole", () => {
  const skill = parse(SAMPLE);
  assert.equal(skill.description, "Kerb levels: left and right {x, y} #1 路缘");
  assert.deepEqual(
    [
      skill.name,
      skill.category,
      skill.requiresWrite,
      skill.aliases,
      skill.testedCivilVersion,
      skill.obstacle,
    ],
    ["kerb_levels", "roads", true, ["curb elevations", "路缘高程"], "2025", undefined],
  );
  assert.deepEqual(
    skill.parameters.map(({ name, required, description }) => [name, required, description]),
    [["road", true, "Note: any case"], ["stations", false, undefined]],
  );
  assert.deepEqual(skill.notes, { before: "## Template", after: "Notes." });
});

Deno.test("parseSkill gives the same skill however the file is spelled", () => {
  const spellings = [
    SAMPLE.replaceAll("\n", "\r\n"),
    SAMPLE.replaceAll("\n", "\r"),
    `\n${SAMPLE.trimEnd()}`,
    SAMPLE.replace("requires_write: true", "Requires_Write: TRUE").replace("csharp", "C#"),
    SAMPLE.replace(/^ {2}/gm, ""),
    SAMPLE.replace(/^ {2}- /gm, "\t- ").replace(/^ {4}/gm, "\t\t"),
    SAMPLE.replace("category: roads", "# A comment\n\ncategory: 'roads'  "),
    SAMPLE.replace("description: Kerb levels: left", "description: >\n  Kerb levels:\n  left"),
    SAMPLE.replace(/aliases: .*/, 'aliases:\n  - curb elevations\n  - "路缘高程"'),
    SAMPLE.replace("Note: any case", "Note:\n      any case"),
  ];
  for (const text of spellings) assert.deepEqual(parse(text), parse(SAMPLE), text);
});

Deno.test("parseSkill fills in what a bare file leaves out", () => {
  const { name, category, description, requiresWrite, obstacle } = parse("---\n---\nOnly advice.");
  assert.deepEqual([name, category, description, requiresWrite], ["stem", "general", "", false]);
  assert.equal(obstacle, "it has no csharp template");
});

Deno.test("parseSkill names the line that breaks a file", () => {
  const faults: [string, number, RegExp][] = [
    ["", 1, /must start/],
    [SAMPLE.replace("\n---", ""), 1, /no closing "---"/],
    [SAMPLE.replace("category: roads", "category roads"), 3, /key: value/],
    [SAMPLE.replace("category: roads", "name: again"), 3, /already given on line 2/],
    [SAMPLE.replace("kerb_levels", "../kerb"), 2, /A name is/],
    [SAMPLE.replace("requires_write: true", "requires_write: ture"), 5, /true or false/],
    [SAMPLE.replace("parameters:", "parameters: road"), 8, /Expected \[\]/],
    [SAMPLE.replace("  - name: road", "    name: road"), 9, /- name:/],
    [SAMPLE.replace("name: stations", "name: road"), 13, /listed twice/],
    [SAMPLE.replace("return road;\n```", "return road;"), 19, /no closing ```/],
    [SAMPLE.replace("return road;", "// include: nothing"), 22, /_shared\/nothing\.csx/],
    [SAMPLE.replace("Notes.", "Caf\uFFFD"), 25, /not UTF-8/],
  ];
  for (const [text, line, message] of faults) assert.throws(() => parse(text), { line, message });
});

Deno.test("parseSkill passes over a malformed list of aliases, and says so", () => {
  const { aliases, remarks } = parse(SAMPLE.replace('"路缘高程"]', ""));
  assert.deepEqual([aliases, remarks], [[], [{ line: 6, message: '"aliases" is not a list of strings' }]]);
});

Deno.test("parseSkill appends each include once, even when they include each other", () => {
  const { code } = parse("---\n---\n```csharp\n// include: a\nreturn A();\n// include: a\n```");
  assert.equal(code, "return A();\n\nint A() => 1;\n\nint B() => 2;");
});

Deno.test("parseSkill takes a parameter's type from its declaration", () => {
  assert.deepEqual(typesOf(EVERY_TYPE), [
    "string",
    "int",
    "long",
    "double",
    "bool",
    "string[]",
    "double[]",
    "rows",
  ]);
  assert.deepEqual(
    typesOf({
      a: "var a = 1e-6;",
      b: "var b = -4;",
      c: "var c = 4L;",
      d: 'var d = @"C:\\";',
      e: "var e = Array.Empty<long>();",
      f: "var f = double.NaN;",
      g: "(int n, bool on)[] g = [];",
    }),
    ["double", "int", "long", "string", "long[]", "double", "rows"],
  );
});

Deno.test("parseSkill will not run by name what it cannot bind for certain", () => {
  const unbound = [
    "// double x = 1;",
    "/*\ndouble x = 1;\n*/",
    'var s = @"\ndouble x = 1;\n";',
    'var s = """\ndouble x = 1;\n""";',
    "{\n  double x = 1;\n}",
    "double x = 1, y = 2;",
    "double x = 1;\ndouble x = 2;",
    "Point3d x = default;",
    "var x = Compute();",
  ];
  for (const x of unbound) {
    assert.match(parse(echoSkill("echo", { x })).obstacle ?? "", /does not declare x/, x);
  }
});

Deno.test("parseSkill survives a file cut at every byte", () => {
  const bytes = new TextEncoder().encode(SAMPLE);
  for (let length = 0; length <= bytes.length; length++) {
    assertLoadsOrNamesLine(new TextDecoder().decode(bytes.subarray(0, length)));
  }
});

Deno.test("parseSkill survives bytes changed at random", () => {
  const original = new TextEncoder().encode(echoSkill("echo", EVERY_TYPE));
  const edit = fc.tuple(
    fc.nat(original.length - 1),
    fc.oneof(fc.nat(255), fc.constantFrom(10, 32, 34, 45, 58, 96)),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
      const bytes = original.slice();
      for (const [at, byte] of edits) bytes[at] = byte;
      assertLoadsOrNamesLine(new TextDecoder().decode(bytes));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

Deno.test("parseSkill survives the largest file made of one repeated or nested piece", () => {
  const pieces = [
    "(",
    "{",
    " ",
    '"',
    "/*",
    '@"',
    '"\\',
    "'",
    "`",
    "1",
    "a",
    "\n",
    "var x = ",
    "\nvar x = (",
    "\n(",
    "\n  - a",
    "\n  k:",
  ];
  for (const piece of pieces) {
    const run = piece.repeat(250_000 / piece.length);
    assertLoadsOrNamesLine(echoSkill("echo", { x: `var x = ${run}!;` }));
    assertLoadsOrNamesLine(echoSkill("echo", { x: `var x = new${run}!;\n${run}!` }));
    assertLoadsOrNamesLine(echoSkill("echo", {}, `aliases: [${run}!\n${run}!`));
  }
});
