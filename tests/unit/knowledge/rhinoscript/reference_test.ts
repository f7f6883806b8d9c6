import assert from "node:assert/strict";
import { inProject } from "../../../../scripts/lib/project.ts";
import { parseModule } from "../../../../src/knowledge/rhinoscript/docstrings.ts";
import { libraryFolders } from "../../../../src/knowledge/rhinoscript/locations.ts";
import { ScriptLibrary } from "../../../../src/knowledge/rhinoscript/reference.ts";

const SOURCE = Deno.readTextFileSync(inProject("tests/fixtures/rhinoscript/object.py"));

Deno.test("parseModule reads every section, and keeps an example's indentation", () => {
  assert.deepEqual(parseModule("object", SOURCE)[0], {
    name: "MoveObject",
    module: "object",
    signature: "MoveObject(object_id, translation)",
    description: "Moves one object. Its id stays the same.",
    parameters: "object_id (guid): what to move\ntranslation (vector): how far,\n  in document units",
    returns: "guid: the same id",
    example: [
      "import rhinoscriptsyntax as rs",
      "for item in rs.AllObjects():",
      "    rs.MoveObject(item, (0, 0, 1))",
    ],
    seeAlso: ["MoveObjects", "RotateObject"],
  });
});

Deno.test("parseModule lists only public, documented functions, whatever their quotes and line ends", () => {
  const functions = parseModule("object", SOURCE.replaceAll("\n", "\r\n"));
  assert.deepEqual(functions, parseModule("object", SOURCE));
  assert.deepEqual(functions.slice(2).map(({ signature, description }) => [signature, description]), [
    [
      "RotateObject(object_id, center_point, rotation_angle, axis=(0, 0, 1), copy=False)",
      "Turns an object about an axis",
    ],
    ["RemoveObjectFromAllGroups(object_id)", "Takes an object out of every group"],
    ["DeleteObject(object_id)", "Erases an object from the document"],
  ]);
});

Deno.test("parseModule invents no function from a file cut anywhere", () => {
  const names = parseModule("object", SOURCE).map(({ name }) => name);
  for (let length = 0; length < SOURCE.length; length++) {
    const found = parseModule("object", SOURCE.slice(0, length)).map(({ name }) => name);
    assert.deepEqual(found, names.slice(0, found.length));
  }
});

Deno.test("a modeller's word finds the function that Rhino names otherwise", () => {
  const source = ["AddBox", "AddCircle", "BooleanDifference", "BooleanUnion"]
    .map((name) => `def ${name}():\n    """Makes geometry"""\n`).join("");
  const library = new ScriptLibrary(new Map([["surface", parseModule("surface", source)]]));
  assert.deepEqual(
    ["create a cube", "subtract", "merge"].map((query) => library.search(query)[0]?.name),
    ["AddBox", "BooleanDifference", "BooleanUnion"],
  );
});

Deno.test("libraryFolders names Python 3's copy, then IronPython's", () => {
  assert.deepEqual(
    libraryFolders({ os: "windows", env: { USERPROFILE: "C:\\Users\\a", APPDATA: "D:\\Roaming" } }),
    [
      "C:\\Users\\a\\.rhinocode\\py39-rh8\\site-rhinopython\\rhinoscript",
      "D:\\Roaming\\McNeel\\Rhinoceros\\8.0\\Plug-ins\\IronPython (814d908a-e25c-493d-97e9-ee3861957f49)\\settings\\lib\\rhinoscript",
    ],
  );
  const [python3, ironPython] = libraryFolders({ os: "darwin", env: { HOME: "/Users/a" } });
  assert.equal(python3, "/Users/a/.rhinocode/py39-rh8/site-rhinopython/rhinoscript");
  assert.match(
    ironPython ?? "",
    /^\/Applications\/Rhino 8\.app\/.*\/RhinoDLR_Python\.rhp\/RssLib\/rhinoscript$/,
  );
});
