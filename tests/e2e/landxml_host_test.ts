import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { near } from "../../src/cli/selftest/civil_stage.ts";
import { startHeadless } from "../support/session.ts";
import { landXml, startSite } from "../support/site.ts";

const GROUND = `<Surfaces><Surface name="Ground"><Definition surfType="TIN">
  <Pnts><P id="1">0 0 10</P><P id="2">0 40 10</P><P id="3">30 40 13</P><P id="4">30 0 13</P></Pnts>
  <Faces><F>1 2 3</F><F>1 3 4</F></Faces></Definition></Surface></Surfaces>`;
const ROAD = `<Alignments><Alignment name="Road" staStart="100" length="999"><CoordGeom>
  <Line><Start>10 5</Start><End>10 35</End></Line></CoordGeom></Alignment></Alignments>`;
const open = (type, ids, mode = "ForRead") => `((${type})Transaction.GetObject(${ids}[0], OpenMode.${mode}))`;
const surface = (mode) => open("TinSurface", "CivilDoc.GetSurfaceIds()", mode);
const road = (mode) => open("Alignment", "CivilDoc.GetAlignmentIds()", mode);
const group = (mode) => open("SampleLineGroup", `${road()}.GetSampleLineGroupIds()`, mode);
const sampleLine = (mode) => open("SampleLine", `${group()}.GetSampleLineIds()`, mode);
const SAMPLING = {
  alignmentHandle: "Road",
  groupName: "Cuts",
  stations: [[110, ""]],
  sampledSources: [["Ground", ""]],
};

Deno.test("a LandXML file answers scripts and API look-ups as a civil3d host", async () => {
  await using cad = await startSite(landXml(GROUND + ROAD));
  assert.deepEqual(
    await cad.query(`return CivilDoc.GetSurfaceIds().Cast<ObjectId>()
      .Select(id => (TinSurface)Transaction.GetObject(id, OpenMode.ForRead))
      .Select(s => new { s.Name, s.GetTerrainProperties().SurfaceArea2D });`),
    [{ name: "Ground", surfaceArea2D: 1200 }],
  );
  assert.equal(await cad.query(`return ${road()}.Length;`), 30);
  const found = await cad.raw("civil3d_skills", { action: "api_lookup", query: "TinSurface.PasteSurface" });
  assert.match(found.content[0].text, /PasteSurface\(ObjectId surfaceId\)/);
});

Deno.test("what needs Civil 3D says so, beforehand and when asked", async () => {
  await using cad = await startSite();
  const { instances: [{ host, headless, skillsNeedingLive }] } = await cad.call("cad_status");
  assert.deepEqual([host, headless, skillsNeedingLive.includes("create_corridor")], ["civil3d", true, true]);
  assert.match(
    (await cad.raw("civil3d_skills", { action: "search", query: "corridor summary" })).content[0].text,
    /live/i,
  );
  assert.equal(
    (await cad.refused("civil3d_query", { skill: "corridor_summary" })).code,
    "CIVIL3D.NEEDS_LIVE_CIVIL3D",
  );
  assert.equal((await cad.failure("return Database.Cannoscale;")).code, "CIVIL3D.NEEDS_LIVE_CIVIL3D");
  for (const code of ["Corridor c = null;", "return CivilDoc.GetIntersectionIds();"]) {
    assert.match((await cad.failure(code)).text, /may exist in Civil 3D only/);
  }
  assert.doesNotMatch((await cad.failure('int x = "text";')).text, /Civil 3D only/);
});

Deno.test("the host keeps Civil 3D's rules", async () => {
  await using cad = await startSite(landXml(GROUND + ROAD));
  await cad.skill("create_sample_lines", SAMPLING);
  await cad.skill("create_cogo_points", { points: [[1, 1, 1, ""]] });
  const point = "((CogoPoint)Transaction.GetObject(CivilDoc.CogoPoints.First(), OpenMode.ForWrite))";
  const slips = [
    [`${surface()}.Name = "x";`, /eNotOpenForWrite/],
    [`${surface()}.Rebuild();`, /eNotOpenForWrite/],
    [`${surface()}.Erase();`, /eNotOpenForWrite/],
    [`${road()}.Entities.Clear();`, /eNotOpenForWrite/],
    [`${surface()}.FindElevationAtXY(-1, 0);`, /PointNotOnEntityException/],
    [`double s = 0, o = 0; ${road()}.StationOffset(0, 0, ref s, ref o);`, /PointNotOnEntityException/],
    [`${road()}.GetStationStringWithEquations(99);`, /not on the alignment/],
    [`${point}.PointNumber = 1;`, /in use/],
    [
      `var s = ${surface("ForWrite")}; var v = s.Vertices.First(); s.RaiseSurface(1); return v.Location;`,
      /Look this up again/,
    ],
    [
      `${
        surface("ForWrite")
      }.BreaklinesDefinition.AddStandardBreaklines(new Point3dCollection(), 0, 0, 0, 0);`,
      /mid-ordinate/,
    ],
    [
      `var id = CivilDoc.GetSurfaceIds()[0]; id.GetObject(OpenMode.ForWrite).Erase(); id.GetObject(OpenMode.ForRead);`,
      /eWasErased/,
    ],
  ];
  for (const [code, expected] of slips) assert.match((await cad.failure(code)).text, expected, code);

  // In Civil 3D these end the process, so no catch may hide them.
  const fatal = [
    `${group()}.GetSectionSources()`,
    `${sampleLine()}.Station`,
    `${open("Section", `${sampleLine("ForWrite")}.GetSectionIds()`)}.SectionPoints`,
    `SampleLine.Create("x", ${group()}.ObjectId, new Point2dCollection { new Point2d(9, 0), new Point2d(9, 20) })`,
  ];
  for (const call of fatal) {
    const { text } = await cad.failure(
      `${surface("ForWrite")}.Name = "lost"; try { var x = ${call}; } catch { }`,
    );
    assert.match(text, /can close Civil 3D/, call);
  }
  assert.equal(
    (await cad.failure("AppliedSubassembly a = null; return a.Parameters;")).code,
    "CIVIL3D.COMPILATION_ERROR",
  );
  assert.equal(await cad.query(`return ${surface()}.Name;`), "Ground");
});

Deno.test("profiles and sections follow their surface and alignment, and the receipt says so", async () => {
  await using cad = await startSite(landXml(GROUND + ROAD));
  await cad.skill("create_sample_lines", { ...SAMPLING, leftWidth: 5, rightWidth: 5 });
  await cad.skill("create_surface_profile_view", { alignmentHandle: "Road", surfaceHandle: "Ground" });
  const levels = () =>
    cad.query(`return new[] { ${open("Profile", `${road()}.GetProfileIds()`)}.ElevationAt(110),
      ${open("Section", `${sampleLine("ForWrite")}.GetSectionIds()`, "ForWrite")}.MaximumElevation };`);
  const assertLevels = async (...expected) =>
    (await levels()).forEach((level, index) => near(level, expected[index]));
  await assertLevels(11, 11.5);

  const { content } = await cad.raw("civil3d_execute", {
    code: `${surface("ForWrite")}.RaiseSurface(2);`,
    expectedDrawing: cad.expectedDrawing,
  });
  assert.match(JSON.stringify(content), /"Profile\W+1.*"Section\W+1|"Section\W+1.*"Profile\W+1/);
  await assertLevels(13, 13.5);
  await cad.skill("replace_alignment_with_fixed_primitives", {
    alignmentHandle: "Road",
    elements: [["line", 5, 20, 0, 0, 35, 20]],
  });
  await assertLevels(14, 14.5);
  const short = { alignmentHandle: "Road", elements: [["line", 5, 20, 0, 0, 9, 20]] };
  await assert.rejects(cad.skill("replace_alignment_with_fixed_primitives", short), /would lie off "Road"/);
  await assertLevels(14, 14.5);
});

Deno.test("a pasted surface, contours and all three vertical curves give their closed forms", async () => {
  await using cad = await startSite(landXml(GROUND + ROAD));
  await cad.skill("create_tin_surface", {
    surfaceName: "Pad",
    points: [[10, 10, 20], [20, 10, 20], [20, 20, 20], [10, 20, 20]],
  });
  const [length, pasted] = await cad.execute(`var ground = ${surface("ForWrite")};
    var contour = (Polyline)Transaction.GetObject(ground.ExtractContoursAt(12)[0], OpenMode.ForRead);
    ground.PasteSurface(CivilDoc.GetSurfaceIds()[1]);
    return new[] { contour.Length, ground.FindElevationAtXY(15, 15) };`);
  near(length, 40);
  near(pasted, 20);

  await cad.skill("create_design_profile_from_pvis", {
    alignmentHandle: "Road",
    profileName: "P",
    pviData: [[100, 0, 0], [130, 0, 0]],
  });
  const top = (add) =>
    cad.execute(`var profile = ${open("Profile", `${road()}.GetProfileIds()`, "ForWrite")};
      profile.PVIs.${add}; var level = profile.ElevationAt(115); profile.PVIs.RemoveAt(1); return level;`);
  near(await top("AddPVISymParabola(115, 1.5, 10)"), 1.5 - 0.2 * 10 / 8);
  near(await top("AddPVIAsymParabola(115, 1.5, 4, 6)"), 1.5 - 0.2 * 4 * 6 / (2 * 10));
  near(await top("AddPVIArc(115, 1.5, 50)"), 1.5 - 50 * (Math.hypot(1, 0.1) - 1));
});

Deno.test("an object that cannot be read is listed with its line, kept, and in no total", async () => {
  const parcel = (name, corner) =>
    `<Parcel name="${name}"><CoordGeom><Line><Start>0 0</Start><End>0 4</End></Line>
    <Line><Start>0 4</Start><End>${corner}</End></Line><Line><Start>3 4</Start><End>0 0</End></Line></CoordGeom></Parcel>`;
  const spiral =
    `<Alignment name="Rail" staStart="0" length="1"><CoordGeom><Spiral spiType="bloss" length="1" rot="cw"
    radiusStart="INF" radiusEnd="9"><Start>0 0</Start><PI>0 0.6</PI><End>0 1</End></Spiral></CoordGeom></Alignment>`;
  const broken = GROUND.replace("1 3 4", "1 3 99");
  const parts = [
    broken,
    `<Alignments>${spiral}</Alignments>`,
    `<Parcels name="S">${parcel("Good", "3 4")}${parcel("Bad", "x y")}</Parcels>`,
  ];
  await using cad = await startSite(
    landXml(parts.join("\n") + `<Monuments><Monument name="M"/></Monuments>`),
  );

  const { notServed } = (await cad.call("cad_status")).instances[0];
  assert.deepEqual(notServed.unreadable.items.map(({ name }) => name).sort(), ["Bad", "Ground", "Rail"]);
  assert.ok(Object.keys(notServed.otherElements).some((name) => name.startsWith("Monument")));
  assert.match((await cad.skill("list_surfaces")).surfaces.items[0].statistics.error, /line 4.*99/);
  assert.match((await cad.skill("list_alignments")).alignments.items[0].error, /line \d+.*bloss/);
  const { totalArea, unmeasured } = await cad.skill("list_parcels");
  near(totalArea, 6);
  assert.deepEqual(unmeasured.items.map(({ item }) => item), ["Bad"]);
  assert.match((await cad.failure(`${surface("ForWrite")}.Erase();`)).text, /kept as it is/);

  await cad.skill("create_cogo_points", { points: [[1, 2, 3, "new"]] }, { saveDrawing: true });
  const saved = Deno.readTextFileSync(cad.model);
  for (const part of parts) assert.ok(saved.includes(part));
});

Deno.test("a file that is not LandXML is refused with its line, and the open one stays", async () => {
  await using cad = await startSite(landXml(GROUND));
  const secret = `${cad.home}/secret.txt`;
  Deno.writeTextFileSync(secret, "hidden");
  const files = [
    [landXml("\n\n<Surfaces><Surface></Surfaces>"), /bad\.xml.*line 4/is],
    [
      `<!DOCTYPE LandXML [<!ENTITY x SYSTEM "file://${secret}">]>${landXml("<Project name='&x;'/>")}`,
      /DTD|DOCTYPE/,
    ],
    ["<html/>", /LandXML/],
  ];
  for (const [text, expected] of files) {
    Deno.writeTextFileSync(`${cad.home}/bad.xml`, text);
    assert.match((await cad.refused("open_document", { path: `${cad.home}/bad.xml` })).text, expected);
  }
  Deno.truncateSync(`${cad.home}/bad.xml`, 600 << 20);
  assert.match((await cad.refused("open_document", { path: `${cad.home}/bad.xml` })).text, /512/);
  assert.equal((await cad.skill("list_surfaces")).surfaces.total, 1);
});

Deno.test("a save keeps a backup, and never replaces a file that changed on disk", async () => {
  const original = landXml(GROUND);
  await using cad = await startSite(original);
  await cad.skill("create_lines", { lines: [[0, 0, 0, 1, 1, 1]], layerName: "Notes" }, { preview: true });
  await cad.skill("list_surfaces");
  await cad.skill("create_cogo_points", { points: [[1, 2, 3, "a"]] }, {
    saveDrawing: true,
    requireClean: true,
  });
  assert.equal(Deno.readTextFileSync(`${cad.model}.bak`), original);
  assert.match(Deno.readTextFileSync(cad.model), /<CgPoint [^>]*>2 1 3</);
  assert.doesNotMatch(Deno.readTextFileSync(cad.model), /Notes/);

  Deno.writeTextFileSync(cad.model, landXml(ROAD));
  assert.equal((await cad.refused("save_document")).code, "CIVIL3D.FILE_CHANGED");
  assert.equal(Deno.readTextFileSync(cad.model), landXml(ROAD));
});

Deno.test("every acknowledged edit of a site survives a kill", async () => {
  await using cad = await startSite(landXml(GROUND + ROAD));
  await cad.skill("create_surface_profile_view", { alignmentHandle: "Road", surfaceHandle: "Ground" });
  await cad.skill("create_cogo_points", { points: [[9, 9, 30, "GS"], [20, 12, 31, "GS"]] }, {
    saveDrawing: true,
  });
  await cad.skill("create_point_group", { name: "Topo", descriptions: "GS" });
  await cad.execute(
    `${surface("ForWrite")}.PointGroupsDefinition.AddPointGroup(CivilDoc.PointGroups["Topo"]);`,
  );
  await cad.execute(`var ground = ${surface("ForWrite")}; ground.RaiseSurface(1); ground.Name = "Raised";`);
  await cad.execute(`${surface("ForWrite")}.Description = "only renamed";`);
  await cad.execute("CivilDoc.CogoPoints.Remove(2);");
  await cad.skill("create_layers", { layers: [["0", 3, ""]], updateExisting: true });
  await cad.skill("create_sample_lines", { ...SAMPLING, sampledSources: [["Raised", ""]] });
  const reports = () =>
    Promise.all([
      ...[
        "list_surfaces",
        "list_profiles",
        "list_cogo_points",
        "list_point_groups",
        "list_layers",
        "section_inventory",
      ]
        .map((skill) => cad.call("civil3d_query", { skill })),
      cad.call("civil3d_query", { skill: "surface_definition_summary", params: { surfaceName: "Raised" } }),
    ]);
  const before = await reports();

  await cad.host.stop("SIGKILL");
  const next = await startHeadless(cad.home, cad.model);
  try {
    assert.equal((await cad.call("cad_status")).instances[0].recoverable.edits, 7);
    await cad.call("open_document", { path: cad.model, recover: true });
    assert.deepEqual(await reports(), before);
  } finally {
    await next.stop();
  }
});

Deno.test("a missing file starts an empty metric site, and is made only by a save", async () => {
  await using cad = await startSite();
  const { units, modelSpace } = await cad.skill("drawing_info");
  assert.deepEqual([units, modelSpace.total, existsSync(cad.model)], ["m", 0, false]);
  await cad.call("save_document");
  assert.match(Deno.readTextFileSync(cad.model), /linearUnit="meter"/);
});
