import assert from "node:assert/strict";
import fc from "fast-check";
import { personalNames, redact } from "../../../../src/cli/selftest/redact.ts";

Deno.test("redact keeps a message and its file names, and takes out folders, choices and secrets", () => {
  const secrets = [
    ...personalNames({ USERNAME: "zoë", USERPROFILE: "C:\\Users\\zoë.FIRM" }),
    "a1b2",
    "A+ (v2).dwg",
  ];
  const cases = [
    ['"C:\\Users\\ZOE~1\\My Files\\a.3dm" is open', '"…\\a.3dm" is open'],
    ["c:/Users/x/a.3dm and D:\\b\\c.3dm", "…\\a.3dm and …\\c.3dm"],
    ['{"path":"\\\\\\\\files\\\\home$\\\\x y\\\\a.xml"}', '{"path":"…\\a.xml"}'],
    ["\\\\?\\C:\\Users\\x\\a.dll", "…\\a.dll"],
    ["Cannot read /home/x y/.cadbridge/config.jsonc: no", "Cannot read …/config.jsonc: no"],
    ["C:\\Users\\zoë.FIRM is ZOË's, not Zoëtrope's", "…\\… is …'s, not Zoëtrope's"],
    [
      'No style is called "x". Choose from 2: "Firm A", "Firm B".\nat Pick',
      'No style is called "x". Choose from 2: …\nat Pick',
    ],
    ['Closest: "Firm A".\nCS1061. Closest: Name, Erase.', "Closest: …\nCS1061. Closest: Name, Erase."],
    ["token a1b2 in A+ (v2).dwg", "token … in …"],
    ["cut/fill of 1/2 at Kernel.Section(Brep brep)", "cut/fill of 1/2 at Kernel.Section(Brep brep)"],
  ];
  for (const [text, expected] of cases) assert.equal(redact(text, secrets), expected);
});

Deno.test("redact leaves no folder of any path", () => {
  const folder = fc.stringMatching(/^[\w .'()&#$~é李-]{0,12}$/).map((name) => `SECRET${name}`);
  const spellings = fc.constantFrom(["C:\\", "\\"], ["z:/", "/"], ["\\\\", "\\"], ["/", "/"], [
    "C:\\\\",
    "\\\\",
  ], ["file:///", "/"]);
  fc.assert(
    fc.property(
      spellings,
      fc.array(folder, { minLength: 1 }),
      fc.constantFrom(" ", '"', "'", "("),
      ([root, separator], folders, before) => {
        const redacted = redact(`at${before}${root}${[...folders, "file.3dm"].join(separator)}`, []);
        assert.doesNotMatch(redacted, /SECRET/);
        assert.match(redacted, /file\.3dm$/);
      },
    ),
    { seed: 15 },
  );
});
