import assert from "node:assert/strict";
import type { MeteredClient } from "./metered_client.ts";

const DEEP_MANHOLES = `
var network = Find<Network>("", CivilDoc.GetPipeNetworkIds());
var road = Find<Alignment>("", CivilDoc.GetAlignmentIds());
var deep = All<Structure>(network.GetStructureIds()).Where(item => item.RimElevation - item.SumpElevation > 4);
return Page(deep, 0, 40, item => item.Name, item =>
{
    double station = 0, offset = 0;
    road.StationOffset(item.Location.X, item.Location.Y, ref station, ref offset);
    return new { structure = DescribeStructure(item), station, offset };
});`;

/** No skill lists deep manholes by station. Find the nearest, adapt it, and compile the result. */
export async function adaptSkill(cad: MeteredClient): Promise<void> {
  await cad.call("cad_status");
  const task = "list manholes deeper than 4 m with their station and offset from an alignment";
  await cad.findSkills("civil3d_skills", task, "pipe_schedule", "station_offset");
  const { adapt } = await cad.call("civil3d_skills", { action: "get", skillName: "pipe_schedule" });
  const { results } = await cad.call("civil3d_skills", {
    action: "api_lookup",
    query: "Alignment.StationOffset",
  });
  assert.match(results[0].member, /^void StationOffset\(.*ref double offset\)$/);
  const code = [...adapt.match(/^\/\/ include: .*/gm), DEEP_MANHOLES].join("\n");
  assert.deepEqual(await cad.call("civil3d_query", { code, checkOnly: true }), { compiled: true });
}
