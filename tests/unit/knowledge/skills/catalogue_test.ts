import assert from "node:assert/strict";
import { join } from "node:path";
import { defaultSettings } from "../../../../src/config/settings.ts";
import type { Host } from "../../../../src/hosts/hosts.ts";
import { findSkill, loadCatalogue } from "../../../../src/knowledge/skills/catalogue.ts";
import { echoSkill, writeFiles } from "../../../support/skill_files.ts";

function firmWith(files: Record<string, string | Uint8Array>, { readOnly = false } = {}) {
  const settings = { ...defaultSettings(Deno.makeTempDirSync()), readOnly };
  const folder = join(settings.home, "skills");
  writeFiles(folder, files);
  return {
    folder,
    find: (host: Host, name: string) => findSkill(settings, host, name),
    own: (host: Host) =>
      loadCatalogue(settings, host).skills.filter(({ origin }) => origin === "user").map(({ name }) => name),
    warnings: (host: Host) =>
      loadCatalogue(settings, host).warnings.map((text) => text.replaceAll(folder, "").replaceAll("\\", "/")),
    [Symbol.dispose]: () => Deno.removeSync(settings.home, { recursive: true }),
  };
}

Deno.test("a firm's skills load from either layout, and override shipped ones", () => {
  using firm = firmWith({
    "civil3d/roads/a.skill.md": echoSkill("a", {}),
    "surfaces/B.SKILL.MD": `\uFEFF${echoSkill("b", {}).replaceAll("\n", "\r\n")}`,
    "Rhino/ours/list.skill.md": echoSkill("Cut_List", {}),
    "README.md": "Not a skill",
    ".git/c.skill.md": echoSkill("c", {}),
  });
  assert.deepEqual([firm.own("civil3d"), firm.own("rhino"), firm.warnings("civil3d")], [["a", "b"], [
    "Cut_List",
  ], []]);
  assert.equal(firm.find("rhino", "cut_list").description, "Echo: returns its values");
});

Deno.test("a broken file is reported by name and line, and the rest load", () => {
  using firm = firmWith({
    "bad.skill.md": "---\nname: bad\noops\n---",
    "good.skill.md": echoSkill("good", {}),
    "huge.skill.md": "x".repeat(300_000),
    "latin1.skill.md": Uint8Array.from(
      "---\nname: latin1\ndescription: B\xF6schung\n---",
      (letter) => letter.charCodeAt(0),
    ),
    [`${"d/".repeat(12)}deep.skill.md`]: echoSkill("deep", {}),
  });
  assert.deepEqual(firm.own("civil3d"), ["good"]);
  assert.deepEqual(firm.warnings("civil3d"), [
    '/bad.skill.md:3: Expected "key: value"',
    "/d/d/d/d/d/d/d/d/d: Folders are read 8 levels deep",
    "/huge.skill.md: The file is over 256 KB",
    "/latin1.skill.md:3: The text is not UTF-8: save the file as UTF-8",
  ]);
});

Deno.test("a broken or doubled override is refused instead of running another skill", () => {
  using firm = firmWith({
    "rhino/cut_list.skill.md": "---\nname: cut_list",
    "rhino/one.skill.md": echoSkill("twin", {}),
    "rhino/two.skill.md": echoSkill("Twin", {}),
  });
  assert.throws(() => firm.find("rhino", "cut_list"), /did not load.*cut_list\.skill\.md:1/);
  assert.throws(() => firm.find("rhino", "twin"), /two\.skill\.md: .*one\.skill\.md is also named Twin/);
});

Deno.test("edits, additions and deletions count at the next call", () => {
  const path = "rhino/a.skill.md";
  using firm = firmWith({
    [path]: echoSkill("a", { x: "// include: rate\nint x = 1;" }),
    "rhino/_shared/rate.csx": "int R() => 1;",
  });
  assert.match(firm.find("rhino", "a").code, /int x = 1;[^]*R\(\) => 1/);
  writeFiles(firm.folder, {
    "rhino/_shared/rate.csx": "int R() => 2;",
    "rhino/b.skill.md": echoSkill("b", {}),
  });
  assert.match(firm.find("rhino", "a").code, /R\(\) => 2/);
  Deno.removeSync(join(firm.folder, path));
  assert.deepEqual(firm.own("rhino"), ["b"]);
});

Deno.test("a firm's helper serves its own skills and never changes a shipped one", () => {
  using firm = firmWith({
    "rhino/_shared/page.csx": "// ours",
    "rhino/a.skill.md": echoSkill("a", { x: "// include: page\n// include: require" }),
  });
  assert.match(firm.find("rhino", "a").code, /\/\/ ours\n\n[^]*void Require/);
  assert.doesNotMatch(firm.find("rhino", "layer_report").code, /ours/);
});

Deno.test(
  "a link back to the skills folder loads nothing twice",
  { ignore: Deno.build.os === "windows" },
  () => {
    using firm = firmWith({ "a.skill.md": echoSkill("a", {}) });
    Deno.symlinkSync(firm.folder, join(firm.folder, "loop"));
    assert.deepEqual([firm.own("civil3d"), firm.warnings("civil3d")], [["a"], []]);
  },
);

Deno.test("where only shipped skills may run, a firm's are left out with a warning", () => {
  using firm = firmWith({ "rhino/cut_list.skill.md": echoSkill("cut_list", {}) }, { readOnly: true });
  assert.deepEqual([firm.own("rhino"), firm.find("rhino", "cut_list").origin], [[], "shipped"]);
  assert.match(firm.warnings("rhino").join(), /left out/);
});

Deno.test("a skill that an editor saved as .txt is reported, not passed over", () => {
  using firm = firmWith({ "mine.skill.md.txt": echoSkill("mine", {}) });
  assert.deepEqual(firm.warnings("civil3d"), [
    '/mine.skill.md.txt: It is not read: remove ".txt" from its name',
  ]);
});
