import assert from "node:assert/strict";
import type { JsonObject } from "../../../base/json.ts";
import { civilSkill, type Drawing } from "../civil_stage.ts";
import type { Reply, Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

/** Three manholes. The first pipe falls 0.2%, and the second rises 1%. */
async function storm({ skill }: Drawing): Promise<JsonObject> {
  const [partsListName] = (await skill("list_pipe_parts")).partsLists.items;
  const { sizes } = await skill("list_pipe_parts", { partsListName, limit: 500 });
  // A null structure has no rim or sump.
  const size = (kind: string) =>
    sizes.items.findLast((item: Reply) => item.kind === kind && !/null/i.test(item.size)).handle;
  const [manhole, pipe] = [size("Structure"), size("Pipe")];
  return {
    networkName: "storm",
    partsListName,
    structures: [["MH1", 0, 0, 30, manhole], ["MH2", 100, 0, 30, manhole], ["MH3", 130, 40, 30, manhole]],
    pipes: [["MH1", "MH2", 10, 9.8, pipe], ["MH2", "MH3", 9.8, 10.3, pipe]],
    sumpDepth: 0.3,
  };
}

export const scenarios: Scenario[] = [
  civilSkill("list_pipe_parts", async (run) => {
    const [partsListName] = (await run()).partsLists.items;
    const { sizes } = await run({ partsListName, limit: 500 });
    assert.deepEqual([...new Set(columns(sizes, "kind").flat())], ["Pipe", "Structure"]);
  }),

  civilSkill("create_pipes_and_structures", async (run, drawing) => {
    const params = await storm(drawing);
    const broken = { ...params, pipes: [["MH1", "MH9", 10, 9, "no such size"]] };
    assert.match(await drawing.refusal("create_pipes_and_structures", broken), /MH9/);
    assert.equal((await drawing.skill("pipe_schedule")).networks.total, 0);

    const { pipes, sumps } = await run(params);
    assertNear(columns(pipes, "from", "length", "endInvert", "fallPercent"), [["MH1", 100, 9.8, 0.2], [
      "MH2",
      50,
      10.3,
      -1,
    ]]);
    assertNear(columns(sumps, "sumpElevation").flat(), [9.7, 9.5, 10]);
  }),

  civilSkill("pipe_schedule", async (run, drawing) => {
    await drawing.skill("create_pipes_and_structures", await storm(drawing));
    assert.deepEqual(columns((await run()).networks, "name", "pipes", "structures"), [["storm", 2, 3]]);
    const { lengthBySize, structures } = await run({ networkName: "storm" });
    assertNear([Object.values(lengthBySize), columns(structures, "rim", "pipes")], [[150], [
      [30, 1],
      [30, 2],
      [30, 1],
    ]]);
  }),

  civilSkill("edit_pipes_and_structures", async (run, drawing) => {
    const params = await storm(drawing);
    const { pipes } = await drawing.skill("create_pipes_and_structures", params);
    const [first, second] = columns(pipes, "name").flat();
    const { sizes } = await drawing.skill("list_pipe_parts", {
      partsListName: params.partsListName,
      limit: 500,
    });
    const smallest = sizes.items.find(({ kind }: Reply) => kind === "Pipe").handle;
    await run({
      sizes: [[second, smallest]],
      endInverts: [[first, 9]],
      startInverts: [[second, 8.9]],
      slopes: [[second, 2]],
      rims: [["MH3", 29]],
      sumps: [["MH3", 0.5]],
    });
    const edited = await drawing.skill("pipe_schedule", { networkName: "storm" });
    assertNear(columns(edited.pipes, "startInvert", "endInvert", "fallPercent"), [[10, 9, 1], [8.9, 7.9, 2]]);
    assertNear(columns(edited.structures, "rim", "sump"), [[30, 9.7], [30, 8.6], [29, 7.4]]);
    assert.notEqual(edited.pipes.items[1].innerDiameter, pipes.items[1].innerDiameter);
    const atOdds = { endInverts: [[first, 8]], slopes: [[first, 2]] };
    assert.match(await drawing.refusal("edit_pipes_and_structures", atOdds), /slopesHoldEnd to true/);
    assert.match(
      await drawing.refusal("edit_pipes_and_structures", { rims: [["MH2", 2]] }),
      /highest invert, 9\./,
    );
  }),

  civilSkill("pipe_crossings", async (run, drawing) => {
    const params = await storm(drawing);
    await drawing.skill("create_pipes_and_structures", params);
    const [[, , , , manhole], [, , , , pipe]] = [(params as Reply).structures[0], (params as Reply).pipes[0]];
    await drawing.skill("create_pipes_and_structures", {
      ...params,
      networkName: "sewer",
      structures: [["S1", 50, -40, 30, manhole], ["S2", 50, 40, 30, manhole]],
      pipes: [["S1", "S2", 21, 19, pipe]],
    });
    const outer = await drawing.query(
      `var network = (Network)Transaction.GetObject(CivilDoc.GetPipeNetworkIds()[0], OpenMode.ForRead);
      return ((Pipe)Transaction.GetObject(network.GetPipeIds()[0], OpenMode.ForRead)).OuterHeight;`,
    );
    const { pairs } = await run({ minimumVertical: 10 });
    assertNear(columns(pairs, "network", "x", "y", "pipeIsAbove", "vertical", "isClear"), [
      ["sewer", 50, 0, true, 10.1 - outer, false],
    ]);

    // This one points at the storm pipe, and ends short of it and well above.
    await drawing.skill("create_pipes_and_structures", {
      ...params,
      networkName: "drain",
      structures: [["D1", 20, 60, 30, manhole], ["D2", 20, 8, 30, manhole]],
      pipes: [["D1", "D2", 21, 19, pipe]],
    });
    const near = { networkNames: ["storm", "drain"], minimumHorizontal: 9 };
    assert.equal((await run({ ...near, minimumVertical: 1 })).problems, 0);
    assert.equal((await run({ ...near, minimumVertical: 10 })).problems, 1);
  }),

  civilSkill("add_parts_to_profile_view", async (run, drawing) => {
    const { plane, skill } = drawing;
    await plane("ground", 30);
    await skill("create_pipes_and_structures", await storm(drawing));
    await skill("create_alignment_from_pis", {
      alignmentName: "run",
      pis: [[-9, 0, 0, 0, 0], [150, 0, 0, 0, 0]],
    });
    const view = { alignmentHandle: "run", surfaceHandle: "ground", insertionX: 0, insertionY: 300 };
    await skill("create_surface_profile_view", view);
    assert.equal((await run({ alignmentName: "run" })).added.succeeded, 5);
    assert.equal((await run({ alignmentName: "run" })).alreadyShown, 5);
  }),

  civilSkill("pipe_network_qc", async (run, drawing) => {
    await drawing.skill("create_pipes_and_structures", await storm(drawing));
    assertNear(columns((await run()).findings, "problem", "value"), [["too flat", 0.2], [
      "rises in the direction of flow",
      -1,
    ]]);
  }),
];
