import assert from "node:assert/strict";
import { readContracts } from "../../scripts/lib/contracts.ts";
import { assertClose } from "../support/job.ts";
import { runAlone } from "../support/odd_models.ts";
import { startSession } from "../support/session.ts";

Deno.test("every list of Rhino objects has its selector", () => {
  const selectorOf = (list) => /^(object_|curve_)?ids$/.test(list) ? "where" : list.replace(/_.*/, "_where");
  const lists = readContracts().flatMap(({ name, arguments: { properties = {} } }) =>
    Object.keys(properties)
      .filter((key) => /(^|_)ids$/.test(key) && key !== "component_ids")
      .map((key) => ({ name, key, selector: properties[selectorOf(key)] }))
  );
  assert.ok(lists.length > 30);
  assert.deepEqual(lists.filter(({ selector }) => !selector?.properties.user_text), []);
});

Deno.test("a selector in place of curves, points and a frame", async (t) => {
  await using cad = await startSession();
  const square = (name, side, z) => {
    const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]];
    return {
      type: "POLYLINE",
      name,
      params: { points: corners.map(([x, y]) => [x * side / 2, y * side / 2, z]) },
    };
  };
  const line = (name, x, z) => ({ type: "LINE", name, params: { start: [x, 0, z], end: [x, 2, z] } });
  const add = (objects) => cad.call("create_objects", { objects });
  const metrics = async (id) => (await cad.call("analyze_objects", { id })).analyses[0].metrics;

  await t.step("a loft goes by where its curves lie, not by when they were drawn", async () => {
    await add([
      square("S waist", 2, 3),
      square("S top", 4, 9),
      square("S foot", 6, 0),
      square("S neck", 2, 5),
    ]);
    const lofted = await cad.call("loft", { where: { name: "S *" }, loft_type: 3 });
    assert.match(lofted.message, /^Lofted from POLYLINE "S foot" .* to POLYLINE "S top"/);
    await runAlone(cad, "cap_holes", { object_ids: lofted.result_ids });
    const frustum = (from, to, height) => height * (from ** 2 + from * to + to ** 2) / 3;
    assertClose((await metrics(lofted.result_ids[0])).volume, frustum(6, 2, 3) + 8 + frustum(2, 4, 4));

    await add([line("Ridge", 4, 3), line("Right", 8, 0), line("Rim", 0, 0)]);
    const roof = await cad.call("loft", { where: { name: "Ri*" }, loft_type: 3 });
    assertClose((await metrics(roof.result_ids[0])).area, 2 * (5 + 5));
  });

  await t.step("an order that is in doubt is refused, and ids settle it", async () => {
    const { ids } = await add([
      line("Tube", 0, 0),
      line("Tube", 3, 3),
      line("Tube", 3, 0),
      line("Tube", 0, 3),
    ]);
    const where = { name: "Tube" };
    const { code, message } = await cad.refused("loft", { where, loft_type: 3 });
    assert.equal(code, "RHINO.INVALID_INPUT");
    assert.match(message, /order of the 4 curves .* give curve_ids in the order/);
    const area = async (args) =>
      (await metrics((await cad.call("loft", { ...args, loft_type: 3 })).result_ids[0])).area;
    assertClose(await area({ where, closed: true }), 4 * 6);
    assertClose(await area({ curve_ids: ids }), 6 + 2 * 6 * Math.SQRT2);
    assert.match((await cad.refused("loft", {})).message, /Give curve_ids or where/);
    assert.match((await cad.refused("loft", { where: { name: "Ridge" } })).message, /only 1 object/);
  });

  await t.step("a curve is split at the points that share its name, and is not one of them", async () => {
    const point = (y) => ({ type: "POINT", name: "Kerb", params: { x: 20, y, z: 0 } });
    const { ids } = await add([line("Kerb", 20, 0), point(1.5), point(0.25), point(7)]);
    const split = await cad.call("split_curve", { curve_id: ids[0], point_where: { name: "Kerb" } });
    const pieces = await Promise.all(split.result_ids.map(metrics));
    assert.deepEqual([pieces.map(({ length }) => length), split.unused_ids], [[0.25, 1.25, 0.5], [ids[3]]]);
  });

  await t.step("frame_where frames as frame_object_ids does, and draws the rest too", async () => {
    const { id } = await cad.call("get_object_info", { name: "S top" });
    const view = async (args) => {
      const { content } = await cad.raw("capture_viewport", { width: 100, height: 100, ...args });
      return JSON.parse(content.find(({ type }) => type === "text").text);
    };
    const framed = await view({ frame_where: { name: "S top" } });
    assert.deepEqual(framed, await view({ frame_object_ids: [id] }));
    assert.notDeepEqual(framed.camera_target, (await view({ zoom_to_fit: true })).camera_target);
    assert.equal(framed.visible_object_count, framed.total_object_count);
  });
});

Deno.test("where", async (t) => {
  await using cad = await startSession();
  const batch = async (...steps) =>
    (await cad.call("rhino_batch", { steps: steps.map(([command, params]) => ({ command, params })) }))
      .results;
  const box = (name, layer, x, user_strings = {}) => (
    {
      type: "BOX",
      name,
      layer,
      params: { width: 2, length: 2, height: 2 },
      translation: [x, 0, 0],
      user_strings,
    }
  );
  await batch(
    ...["L1::Walls", "L1::Columns", "L2::Walls", "Empty"].map((name) => ["create_layer", { name }]),
    ["create_objects", {
      objects: [
        box("W1", "L1::Walls", 0, { Fire: 60 }),
        box("W2", "L1::Walls", 10, { Fire: "90" }),
        box("W10", "L2::Walls", 20),
        box("What?", "L2::Walls", 30),
        box("seed", "L1::Columns", 40),
        { type: "CIRCLE", name: "Ring", layer: "L2", params: { radius: 1, center: [50, 0, 0] } },
      ],
    }],
    ["create_block", { name: "*U1", where: { name: "seed" }, base_point: [40, 0, 0], layer: "L1::Columns" }],
    ["modify_objects", { where: { block: "*U1" }, objects: [{ new_name: "C1" }] }],
    ["group_objects", { name: "Core", where: { name: ["W1", "C1"] } }],
    ["select_objects", { where: { name: ["W2", "Ring"] } }],
    ["modify_objects", { where: { name: "W10" }, objects: [{ visible: false }] }],
  );
  const names = async (where) =>
    (await cad.call("get_objects", { where, include_hidden: true })).objects.map(({ name }) => name).sort()
      .join(" ");

  await t.step("each condition, alone and together", async () => {
    for (
      const [where, expected] of [
        [{ layer: "l1" }, "C1 W1 W2"],
        [{ layer: "*::Walls" }, "W1 W10 W2 What?"],
        [{ layer: ["Col*", "L2::Walls"] }, "C1 W10 What?"],
        [{ name: "w1" }, "W1"],
        [{ name: "W*0" }, "W10"],
        [{ name: "*?" }, "What?"],
        [{ type: ["circle", "INSTANCEREFERENCE"] }, "C1 Ring"],
        [{ block: "*" }, "C1"],
        [{ group: "co*" }, "C1 W1"],
        [{ user_text: { fire: "*" } }, "W1 W2"],
        [{ user_text: { Fire: 90 } }, "W2"],
        [{ selected: true }, "Ring W2"],
        [{ bbox: [[10.5, -9, -9], [19, 9, 9]] }, "W10 W2"],
        [{ layer: "L1", type: "EXTRUSION", group: "Core", selected: false, name: "" }, "W1"],
      ]
    ) assert.equal(await names(where), expected, JSON.stringify(where));
  });

  await t.step("a miss names its cause and the nearest names", async () => {
    for (
      const [where, expected] of [
        [{ layer: "L1::Wals" }, /No layer is called .* Closest: "L1::Walls"/],
        [{ layer: "Empty" }, /No object is on that layer/],
        [{ name: ["W1", "Rinng"] }, /"Rinng" as its name. Closest in use: "Ring"/],
        [
          { layer: "L1", type: "BREP" },
          /Of the 3 object\(s\) that match layer, none .* EXTRUSION, INSTANCEREFERENCE/,
        ],
        [{ user_text: { Fier: "*" } }, /Closest in use: "Fire"/],
        [{ group: "Cor" }, /Closest: "Core"/],
        [{ bbox: [[0, 5, 5], [1, 6, 6]] }, /lie from \[-1, -1, -1\] to \[51, 1, 1\]/],
      ]
    ) {
      const { code, message } = await cad.refused("delete_objects", { where });
      assert.equal(code, "RHINO.NOT_FOUND");
      assert.match(message, expected);
    }
  });

  await t.step("a blank one never means everything", async () => {
    const blanks = [{}, "", { layer: "", name: [] }, { selected: false }, { name: [""] }, {
      user_text: { Fire: "" },
    }];
    for (const where of blanks) {
      for (const command of ["delete_objects", "get_objects", "select_objects"]) {
        assert.equal((await cad.refused(command, { where })).code, "RHINO.INVALID_INPUT", command);
      }
      await cad.refused("ungroup_objects", { name: "Core", where });
      await cad.refused("modify_objects", { where, objects: [{ new_name: "All" }] });
      await cad.refused("rhino_execute", { skill: "delete_duplicates", params: { where } });
    }
    assert.equal(await names({ name: "*" }), "C1 Ring W1 W10 W2 What?");
  });

  await t.step("ids and where exclude each other, unless one is blank", async () => {
    const { id } = await cad.call("get_object_info", { name: "W1" });
    const both = await cad.refused("copy_objects", { object_ids: [id], where: { name: "W2" } });
    assert.match(both.message, /not both/);
    assert.match((await cad.refused("copy_objects", {})).message, /Give object_ids or where/);
    const count = async (args) => (await cad.call("analyze_objects", args)).object_count;
    assert.equal(await count({ object_ids: [id], where: { layer: "", selected: false } }), 1);
    assert.equal(await count({ object_ids: [], where: { layer: "L1" } }), 3);
  });

  await t.step("skills and scripts take the same selector", async () => {
    const takeOff = (params) => cad.call("rhino_query", { skill: "quantity_takeoff", params });
    assert.equal((await takeOff({ where: { name: "W*" } })).sum.volume.toFixed(9), "32.000000000");
    assert.equal((await takeOff({ layer: "L1", where: { bbox: [[0, 0, 0], [25, 0, 0]] } })).sum.objects, 2);
    const refusal = async (skill, params) => (await cad.refused("rhino_query", { skill, params })).message;
    assert.match(await refusal("quantity_takeoff", { where: { layr: "L1" } }), /Did you mean "layer"/);
    assert.match(await refusal("quantity_takeoff", { where: { name: "Rng" } }), /Closest in use: "Ring"/);
    assert.match(await refusal("area_schedule", {}), /a layer or a where/);
    const code = `return Model.Matching(new Where(Layer: "L1", Name: "W*")).Count;`;
    assert.equal(await cad.call("rhino_query", { code }), 2);
  });

  await t.step("a step sees what the steps before it made", async () => {
    const [copied, grouped, deleted] = await batch(
      ["array_objects", { where: { layer: "L2" }, linear: { count: 5, step: [0, 0, 10] } }],
      ["group_objects", { object_ids: ["$0"] }],
      ["delete_objects", { where: { name: "W10" } }],
    );
    assert.deepEqual([copied.count, copied.result_ids.length, grouped.count, deleted.message], [
      12,
      10,
      12,
      "Deleted 5 object(s). 5 of them were hidden.",
    ]);
  });
});
