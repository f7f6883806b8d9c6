// Tables out to files and back in, on both headless hosts.
import assert from "node:assert/strict";
import { existsSync, linkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { civil3dMcpPlugin } from "../support/foreign_plugins.ts";
import { connect, startSession } from "../support/session.ts";
import { startSite } from "../support/site.ts";

const lines = (path) => Deno.readTextFileSync(path).replace("\uFEFF", "").trimEnd().split("\r\n");
const survey = (count) =>
  Array.from({ length: count }, (_, at) => `${2 * at + 1},${5000.5 + at},${2000 + at % 30},${at / 8},G`);

Deno.test("tables of a LandXML site", async (t) => {
  await using site = await startSite();
  const at = (name) => join(site.home, name);
  const refused = async (skill, params) => {
    const { expectedDrawing } = site;
    return (await site.refused("civil3d_execute", { skill, params, expectedDrawing })).message;
  };
  const written = async (code, options = {}) => {
    rmSync(at("out.csv"), { force: true });
    const params = { csvPath: at("out.csv"), ...options };
    return [await site.call("civil3d_query", { code, params }), lines(at("out.csv"))];
  };
  Deno.writeTextFileSync(at("survey.txt"), survey(1200).join("\n"));
  await site.skill("import_point_file", { path: at("survey.txt"), format: "PNEZD" });

  await t.step("csvPath gets every row, whatever the page", async () => {
    const { points } = await site.skill("list_cogo_points", { csvPath: at("all.csv"), skip: 7, limit: 2 });
    const columns = ["number", "easting", "northing", "elevation", "description", "name", "units"];
    assert.deepEqual(points, { total: 1200, csv: { path: at("all.csv"), rows: 1200, columns } });
    const rows = lines(at("all.csv"));
    assert.deepEqual([rows.length, rows[1], rows[1200]], [
      1201,
      '1,2000,5000.5,0,"G",,"m"',
      '2399,2029,6199.5,149.875,"G",,"m"',
    ]);
  });

  await t.step("a file is replaced only when asked, and is then kept as a backup", async () => {
    Deno.writeTextFileSync(at("mine.csv"), "mine");
    assert.match(await refused("list_cogo_points", { csvPath: at("mine.csv") }), /exists.*overwrite/);
    assert.match(
      await refused("list_cogo_points", { csvPath: site.model, overwrite: true }),
      /ends in \.csv/,
    );
    assert.match(await refused("list_cogo_points", { csvPath: "mine.csv" }), /not a full path/);
    const plain = { skill: "list_cogo_points", params: { csvPath: at("mine.csv") } };
    assert.match((await site.refused("civil3d_query", plain)).message, /use the execute tool with overwrite/);
    const replace = { skill: "list_cogo_points", params: { csvPath: at("mine.csv"), overwrite: true } };
    assert.match((await site.refused("civil3d_query", replace)).message, /a query may not replace/);
    assert.deepEqual(lines(at("mine.csv")), ["mine"]);
    const { points } = await site.call("civil3d_execute", {
      ...replace,
      expectedDrawing: site.expectedDrawing,
    });
    assert.deepEqual([lines(at("mine.csv")).length, lines(points.csv.backupPath)], [1201, ["mine"]]);
  });

  await t.step({
    name: "the open file is not replaced under another name",
    ignore: Deno.build.os !== "linux",
    async fn() {
      await site.call("save_document");
      linkSync(site.model, at("twin.csv"));
      Deno.symlinkSync(site.model, at("link.csv"));
      for (const csvPath of [at("twin.csv"), at("link.csv")]) {
        assert.match(await refused("list_cogo_points", { csvPath, overwrite: true }), /open document/);
      }
    },
  });

  await t.step("an exported point file is the one that was imported", async () => {
    await site.skill("export_point_file", { csvPath: at("out.pnt") });
    assert.equal(Deno.readTextFileSync(at("out.pnt")), survey(1200).join("\r\n") + "\r\n");
  });

  await t.step("a clash or a repeated number imports nothing, and a name is kept", async () => {
    const path = at("more.csv");
    const tryFile = (text) => (Deno.writeTextFileSync(path, text), { path, format: "PENZ" });
    assert.match(await refused("import_point_file", tryFile("2,0,0,0\n3,0,0,0")), /1 of .*: 3\. .* 2399/);
    assert.match(await refused("import_point_file", tryFile("2,0,0,0\n\n02,1,1,1")), /Lines 1 and 3/);
    const done = await site.skill("import_point_file", tryFile("CP1,1,2,3\n2400,4,5,6\n2,7,8,9"));
    assert.deepEqual([done.imported, done.numbers], [3, { lowest: 2, highest: 2401 }]);
    const { csv } = await site.skill("export_point_file", { format: "PENZ", numberRange: [2400, 9999] });
    assert.equal(csv, "2400,4,5,6\r\nCP1,1,2,3");
    assert.match(await refused("import_point_file", tryFile("cp1,0,0,0")), /point name CP1/);
  });

  await t.step("nested values get columns, and the main table comes before what was left out", async () => {
    const code = `return new { skipped = new[] { "x" }, none = new int[0], rows = new[] {
      new { at = (Point3d?)null, tags = new[] { "a", "b" }, mark = "=1+1", size = double.NaN },
      new { at = (Point3d?)new Point3d(1, -2.5, 3), tags = new string[0], mark = "007", size = 1e-7 } } };`;
    const [reply, rows] = await written(code);
    assert.deepEqual(rows, [
      '"tags","mark","size","at.x","at.y","at.z"',
      `"a; b","'=1+1",,,,`,
      `"","'007",1E-07,1,-2.5,3`,
    ]);
    assert.deepEqual([reply.skipped, reply.rows.otherCsvTables], [["x"], { skipped: 1 }]);
    assert.deepEqual((await written(code, { csvTable: "skipped" }))[1], ['"value"', '"x"']);
    assert.equal((await written(code, { csvDecimalComma: true }))[1][2], `"";"'007";1E-07;1;-2,5;3`);
    const totals = await written(`return new { cut = 1.5, fill = 2, unmeasured = new[] { "a" } };`);
    assert.deepEqual(totals[1], ['"cut","fill","unmeasured"', '1.5,2,"a"']);
    const counts = await written(`return new Dictionary<string, int> { ["Line"] = 3 };`);
    assert.deepEqual(counts[1], ['"key","value"', '"Line",3']);
    const parsed = await written(
      `return new { underground = System.Text.Json.JsonDocument.Parse(@"[{""a"":1,""b"":null}]") };`,
    );
    assert.deepEqual(parsed[1], ['"a","b"', "1,"]);
    const part = await written(`return new ArraySegment<int>(new[] { 1, 2, 3 }, 1, 1);`);
    assert.deepEqual(part[1], ['"value"', "2"]);
  });

  await t.step("a lazy table is read once, and past the length that a reply keeps", async () => {
    const [reply, rows] = await written(`var made = 0;
      return new { rows = Enumerable.Range(0, 250_000).Select(_ => ++made), unread = new[] { 0 }.Select(_ => ++made) };`);
    assert.deepEqual([rows.length, rows.at(-1), reply.unread], [250_001, "250000", [250_001]]);
  });

  await t.step(
    "a read-only server writes no file, and another project's plugin is not asked to",
    async () => {
      using plugin = civil3dMcpPlugin();
      await using readOnly = await connect(site.home, { args: ["--read-only"] });
      await using foreign = await connect(site.home, { env: { CIVIL3D_PORT: String(plugin.port) } });
      const call = { skill: "list_layers", params: { csvPath: at("no.csv") } };
      assert.match((await readOnly.refused("civil3d_query", call)).code, /POLICY_DENIED/);
      for (const args of [call, { skill: "export_point_file" }]) {
        assert.match((await foreign.refused("civil3d_query", args)).code, /PLUGIN_UPDATE_REQUIRED/);
      }
      assert.deepEqual([existsSync(at("no.csv")), plugin.work()], [false, []]);
    },
  );
});

Deno.test("tables of a Rhino model", async (t) => {
  await using cad = await startSession();
  const at = (name) => join(cad.home, name);
  const read = (skill, params) => cad.call("rhino_query", { skill, params });
  const write = (skill, params) => cad.call("rhino_execute", { skill, params });

  await t.step("600 survey points in metres come in, and go out again", async () => {
    Deno.writeTextFileSync(at("survey.csv"), survey(600).join("\n"));
    const { created } = await write("import_points", {
      csvPath: at("survey.csv"),
      format: "PNEZD",
      units: "m",
    });
    assert.deepEqual([created.ids.total, created.min], [600, { x: 2_000_000, y: 5_000_500, z: 0 }]);
    await read("export_coordinates", { csvPath: at("points.csv"), units: "metres" });
    assert.equal(lines(at("points.csv"))[600], '"1199","Points",1,2029,5599.5,74.875,"Meters"');
    const again = await write("import_points", {
      csvPath: at("points.csv"),
      units: "m",
      targetLayer: "Again",
    });
    assert.deepEqual([again.file.format, again.created.max], ["P--ENZ-", created.max]);
  });

  await t.step("a table of attributes is edited and read back", async () => {
    const { created } = await write("import_points", { points: [["a", 0, 0, 0]], targetLayer: "Doors" });
    const [id] = created.ids.items;
    const kept = { Mark: "007", Note: 'two\n\nlines, "quoted"', Type: "=A1" };
    const entries = Object.entries({ ...kept, Width: "900" }).map((entry) => [id, ...entry]);
    await write("set_attributes", { entries });
    const csvPath = at("doors.csv");
    await read("attribute_table", { layer: "Doors", csvPath });
    Deno.writeTextFileSync(csvPath, Deno.readTextFileSync(csvPath).replace('"900"', "1000"));
    const { written, unchanged } = await write("set_attributes", { csvPath });
    assert.deepEqual([written, unchanged], [1, 3]);

    Deno.writeTextFileSync(csvPath, "Door schedule\nName;Fire\na;EI 30\nb;EI 60");
    const { message } = await cad.refused("rhino_execute", { skill: "set_attributes", params: { csvPath } });
    assert.match(message, /Line 4: No object is called "b"/);
    Deno.writeTextFileSync(csvPath, "target\tkey\tvalue\na\tFire\tEI 30");
    await write("set_attributes", { csvPath });
    const text = await cad.call("rhino_query", { code: `return Model.Get("a").UserText;` });
    assert.deepEqual(text, { ...kept, Width: "1000", Fire: "EI 30" });
  });

  await t.step("quantities come by level, in metres or feet", async () => {
    await cad.call("rhino_execute", {
      code: `Model.EnsureLayer("Frame");
      foreach (var z in new[] { -1000, 0, 3048, 4000 })
      {
          var box = new BoundingBox(0, 0, z, 3048, 3048, z + 3048);
          Model.Add(Brep.CreateFromBox(box), Model.NewAttributes(null, "Frame"));
          Model.Add(new PolylineCurve(box.GetCorners().Take(4).Append(box.Min)), Model.NewAttributes(null, "Frame"));
      }`,
    });
    const params = { layer: "Frame", levels: [["Level 10", 3048], ["Level 9", 0]] };
    const { groups, sum, units } = await read("quantity_takeoff", { ...params, units: "ft" });
    assert.deepEqual(groups.items.map((row) => [row.level, Math.round(row.volume * 1e6) / 1e6]), [
      ["Below Level 9", 1000],
      ["Level 9", 1000],
      ["Level 10", 2000],
    ]);
    assert.deepEqual([units, Math.round(sum.curveLength * 1e6)], ["Feet", 160e6]);
    await read("area_schedule", { ...params, units: "m", csvPath: at("areas.csv"), csvTable: "levels" });
    assert.match(lines(at("areas.csv"))[3], /^"Level 10",2,18\.580608(0{5}\d*)?,/);
  });

  await t.step(
    "a slab counts on the level that it hangs from, and a wall on the one that it stands on",
    async () => {
      const spans = {
        Slab: [-250, 0],
        Wall: [0, 3000],
        Skin: [-250, 2750],
        Column: [0, 2750],
        Pile: [-2000, 0],
        Roof: [2750, 3000],
      };
      const code = Object.entries(spans).map(([name, [low, high]]) =>
        `Model.Add(Brep.CreateFromBox(new BoundingBox(0, 0, ${low}, 5000, 5000, ${high})),
        Model.NewAttributes(null, Model.EnsureLayer("House::${name}").FullPath));`
      ).join("");
      await cad.call("rhino_execute", { code });
      const placed = async (levels) =>
        (await read("quantity_takeoff", { layer: "House", levels })).groups.items
          .map(({ level, name }) => `${level} ${name.slice("House::".length)}`);
      assert.deepEqual(await placed([["L0", 0], ["L1", 3000]]), [
        "Below L0 Pile",
        "L0 Column",
        "L0 Skin",
        "L0 Slab",
        "L0 Wall",
        "L1 Roof",
      ]);
      assert.deepEqual((await placed([["L0", 0]])).filter((row) => row.startsWith("Below")), [
        "Below L0 Pile",
      ]);
    },
  );

  await t.step("a write that fails later takes its file back", async () => {
    Deno.writeTextFileSync(at("old.csv"), "old");
    const report = (name) => ({
      command: "rhino_execute",
      params: { skill: "layer_report", params: { csvPath: at(name), overwrite: true } },
    });
    const failing = { command: "rhino_execute", params: { code: "throw new Exception();" } };
    const { step } = await cad.refused("rhino_batch", {
      steps: [report("old.csv"), report("new.csv"), failing],
    });
    assert.deepEqual([step, lines(at("old.csv")), existsSync(at("new.csv"))], [2, ["old"], false]);
  });
});
