import assert from "node:assert/strict";
import { civilSkill } from "../civil_stage.ts";
import type { Scenario } from "../scenario.ts";
import { columns } from "../skill_stage.ts";

const SURVEY =
  "\uFEFFMill Lane\r\nPt;Northing;Easting;Level;Code\r\n205;20,5;10;3,25;EP\r\n\r\n17;40;30;4;12 OAK\r\n";

export const scenarios: Scenario[] = [
  civilSkill("import_point_file", async (run, { folder, refusal, skill }) => {
    const path = `${folder}/survey.csv`;
    Deno.writeTextFileSync(path, SURVEY);
    await run({ path, format: "PNEZD" });
    assert.match(await refusal("import_point_file", { path }), /2 of the file's point numbers .* 205, 17/);
    await run({ path, numberOffset: 1000 });
    const { points } = await skill("list_cogo_points", { numberRange: [18, 1100] });
    assert.deepEqual(columns(points, "number", "easting", "northing", "elevation", "description"), [
      [205, 10, 20.5, 3.25, "EP"],
      [1017, 30, 40, 4, "12 OAK"],
    ]);
  }),

  civilSkill("export_point_file", async (run, { folder, skill }) => {
    const points = [[10, 20.5, 3.25, "EP"], [30, 40, 4, 'OAK, 12"']];
    await skill("create_cogo_points", { points, numbers: [205, 17] });
    const csvPath = `${folder}/${crypto.randomUUID()}.txt`;
    await run({ csvPath, format: "PNEZD" });
    assert.equal(Deno.readTextFileSync(csvPath), '17,40,30,4,"OAK, 12"""\r\n205,20.5,10,3.25,EP\r\n');
  }),
];
