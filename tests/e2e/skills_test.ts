import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { inProject } from "../../scripts/lib/project.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import { defaultSettings } from "../../src/config/settings.ts";
import { bindSkill } from "../../src/knowledge/skills/bind.ts";
import { startSession } from "../support/session.ts";
import { echoSkill, EVERY_TYPE, writeFiles } from "../support/skill_files.ts";

Deno.test("the skills library, with no host running", async (t) => {
  await using cad = await startSession({ host: false });
  const rhino = (args: object) => cad.call("rhino_skills", { ...args });
  const text = async (uri: string) => Object((await cad.client.readResource({ uri })).contents[0]).text;

  await t.step("pages of the list hold every skill once, in name order", async () => {
    const names: string[] = [];
    let page: Reply;
    do {
      page = await rhino({ action: "list", limit: 7, cursor: page?.nextCursor });
      names.push(...page.skills.map(({ name }: Reply) => name));
    } while (page.truncated);
    assert.deepEqual([names.length, page.nextCursor], [page.total, null]);
    assert.deepEqual(names, [...new Set(names)].sort());
    assert.ok(page.total >= 20 && (await cad.call("civil3d_skills", { action: "list" })).total >= 50);
  });

  await t.step(
    "a cursor, a category or an action that does not fit is refused with the way out",
    async () => {
      const refusal = async (args: object) => (await cad.refused("rhino_skills", { ...args })).message;
      const { nextCursor: cursor } = await rhino({ action: "list", limit: 1 });
      assert.match(await refusal({ action: "list", category: "CHECKS", cursor }), /Ask again without it/);
      assert.match(await refusal({ action: "list", category: "check" }), /Choose from .*checks/);
      assert.match(await refusal({ action: "search", query: " " }), /needs "query"/);
      assert.match(
        await refusal({ action: "get", skillName: "panel_surfaces" }),
        /Did you mean "panel_surface"/,
      );
      const { text } = await cad.refused("civil3d_skills", { action: "api_lookup", query: "Alignment" });
      assert.match(text, /^API lookup failed: [^]*CIVIL3D\.CONNECTION_FAILED/);
    },
  );

  await t.step("search answers a question, and says how to go on when nothing fits", async () => {
    const { results, partial } = await rhino({
      action: "search",
      query: "How many of each block are there?",
    });
    assert.deepEqual([results[0].name, partial], ["block_counts", undefined]);
    const none = await rhino({ action: "search", query: "hatch" });
    assert.deepEqual([none.results, none.categories.includes("quantities")], [[], true]);
    assert.match(none.next, /write C#.*api_lookup/);
    assert.deepEqual(await cad.call("describe_capabilities", { command: "hatch" }), {
      commands: [],
      next: none.next,
    });
  });

  await t.step("either tool searches skills and commands together", async () => {
    const { results } = await rhino({ action: "search", query: "purge" });
    const kinds = Object.fromEntries(results.map(({ name, kind = "skill" }) => [name, kind]));
    assert.deepEqual([kinds.purge_unused, kinds.purge_empty_layers], ["command", "skill"]);
    const { commands, skills } = await cad.call("describe_capabilities", { command: "purge" });
    assert.deepEqual([commands[0].name, skills[0].name], ["purge_unused", "purge_empty_layers"]);
    assert.ok([...results, ...commands, ...skills].every(({ description }) => description.length > 10));
    const listed = await rhino({ action: "list", query: "purge" });
    assert.ok(listed.skills.length > 0 && listed.skills.every(({ kind }) => kind === undefined));
  });

  await t.step("one call gives the arguments of skills and commands, and says nothing twice", async () => {
    const command = "Wall_With_Openings, copy_objects,area_schedule,cut_list,mirror_objects";
    const reply = await cad.call("describe_capabilities", { command });
    const { skills: [wall, areas], commands: [copy, mirror] } = reply;
    assert.deepEqual([wall.run_with, areas.run_with], ["rhino_execute", "rhino_query"]);
    assert.match(wall.params.height, /^double, required\. Model units/);
    assert.match(
      wall.params.openings,
      /^\[along: double, sill: double, width: double, height: double\]\[\]\. /,
    );
    assert.match(wall.params.targetLayer, /^string = "Walls"\. /);
    assert.match(areas.params.units, /^string\. Of the results/);
    assert.match(copy.params.properties.where.description, /user_text/);
    assert.equal(mirror.params.properties.where.description, "As where above");
    assert.equal(JSON.stringify(reply).split("csvDecimalComma").length, 2);
    const { skills: [best] } = await cad.call("describe_capabilities", { command: "a wall with windows" });
    assert.deepEqual(best, wall);
  });

  await t.step("a wrong name in a list is named, and the others are still described", async () => {
    const command = "area_schedule,run_skill,cut_list";
    const { skills, unknown_names: unknown } = await cad.call("describe_capabilities", { command });
    assert.deepEqual([skills.map(({ name }) => name), unknown], [["area_schedule", "cut_list"], [
      "run_skill",
    ]]);
  });

  await t.step("a skill's usage loses nothing of its card", async () => {
    for (const { name } of (await rhino({ action: "list", limit: 50 })).skills) {
      const card = await rhino({ action: "get", skillName: name, view: "card" });
      const { skills: [usage], csv } = await cad.call("describe_capabilities", { command: name });
      assert.deepEqual([usage.notes, usage.requires_live, csv], [card.notes, card.requires_live, card.csv]);
      for (const { name, required, description } of card.parameters) {
        assert.ok(usage.params[name].endsWith(description));
        assert.equal(usage.params[name].includes(", required. "), required);
      }
    }
  });

  await t.step("get serves code that stands alone, or only a card", async () => {
    const { content, verified } = await rhino({ action: "get", skillName: "IMPORT_POINTS" });
    assert.equal(verified, "opennurbs");
    assert.match(content, /^```csharp\n[^]*Guid AddTo\([^]*```\n\nX is the easting/);
    assert.doesNotMatch(
      (await rhino({ action: "get", skillName: "import_points", includeCode: false })).content,
      /```/,
    );
    const { parameters: [points, layer], next } = await rhino({
      action: "get",
      skillName: "import_points",
      view: "card",
    });
    assert.deepEqual([points.type, points.fields[1], layer.default], [
      "rows",
      { name: "x", type: "double" },
      "Points",
    ]);
    assert.match(next, /^rhino_execute/);
    const { notes } = await rhino({ action: "get", skillName: "stair_with_landings", view: "card" });
    assert.match(notes, /its run is its risers times the going/);
    const { results } = await rhino({ action: "search", query: "fillet the edges of a solid" });
    assert.equal(results.find(({ name }) => name === "fillet_edges").requires_live, true);
  });

  await t.step(
    "a file dropped into the skills folder is served at once, and a broken one is reported",
    async () => {
      writeFiles(join(cad.home, "skills"), {
        "roads/kerb.skill.md": echoSkill("路缘 kerb", {}),
        "roads/bad.skill.md": "oops",
      });
      const { results, warnings } = await cad.call("civil3d_skills", { action: "search", query: "echo" });
      assert.deepEqual([results[0].name, results[0].origin], ["路缘 kerb", "user"]);
      assert.match(warnings[0], /bad\.skill\.md:1: /);
      const status = await cad.call("civil3d_skills", { action: "status" });
      assert.deepEqual([status.server.skillsDirectory, status.instances], [join(cad.home, "skills"), []]);
      assert.deepEqual(status.warnings.slice(1), warnings);
    },
  );

  await t.step("every listed resource can be read", async () => {
    const { resources } = await cad.client.listResources();
    for (const { uri, name } of resources) {
      assert.match(
        await text(uri),
        uri.includes("/skills/") ? new RegExp(`^# ${name}\n`) : /^# |rhinoscript library/,
      );
    }
    assert.ok(resources.some(({ name }) => name === "路缘 kerb"));
    await assert.rejects(text("cadbridge://skills/rhino/%"));
    await assert.rejects(text("cadbridge://guides/rhino/../civil3d/civil"));
  });

  await t.step("a guide is the same by tool, by resource and by rhinomcp's names", async () => {
    const guide = await text("cadbridge://guides/rhino/recovery");
    assert.match(guide, /^# When a call fails/);
    assert.equal(await text("rhinomcp://guidance/recovery"), guide);
    assert.equal((await cad.call("get_modeling_guidance", { topic: "recovery" })).content, guide);
    assert.equal(
      (await cad.raw("rhino_skills", { action: "guide", topic: "recovery" })).content[0].text,
      guide,
    );
  });

  await t.step("prompts quote their arguments, and need the required ones", async () => {
    const { prompts } = await cad.client.listPrompts();
    assert.deepEqual(prompts.slice(0, 2).map(({ name }) => name), [
      "asset_general_strategy",
      "rhinoscript_workflow",
    ]);
    const values = { existing_surface: 'E"G', design_surface: "FG", road: "R" };
    for (const { name } of prompts) {
      const { messages: [message] } = await cad.client.getPrompt({ name, arguments: values });
      const { text } = Object(message?.content);
      assert.match(text, name === "civil3d_earthworks" ? /\nexisting_surface: "E\\"G"\n/ : /\n1\. /);
    }
    await assert.rejects(cad.client.getPrompt({ name: "civil3d_earthworks" }), /needs "existing_surface"/);
  });
});

Deno.test("resources and prompts follow the toolsets", async () => {
  await using cad = await startSession({ host: false, args: ["--tools", "civil3d"] });
  const { resourceTemplates } = await cad.client.listResourceTemplates();
  assert.deepEqual(resourceTemplates.map(({ name }) => name), ["civil3d_guide", "civil3d_skill"]);
  assert.ok((await cad.client.listPrompts()).prompts.every(({ name }) => name.startsWith("civil3d_")));
});

Deno.test("skills on the headless host", async (t) => {
  await using cad = await startSession();
  // Code units, so that the comparison does not rest on how results are encoded.
  const echo = echoSkill("echo", EVERY_TYPE).replace(
    /return .*/,
    "return new { text = text.Select(unit => (int)unit), count, big = big.ToString(), size, flag, names, sizes, rows };",
  );
  writeFiles(join(cad.home, "skills"), { "rhino/echo.skill.md": echo });

  await t.step("values arrive exactly, as data and as literals alike", async () => {
    const piece = fc.constantFrom(
      '"',
      "\\",
      "\n",
      "\r",
      "\0",
      "\u0085",
      "\u2028",
      "{",
      "$&",
      "*/",
      "Process.Start",
      "\\u0022",
    );
    const text = fc.string({ unit: fc.oneof(piece, fc.string({ unit: "binary", maxLength: 2 })) });
    const double = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const values = fc.record({
      text,
      count: fc.integer(),
      big: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String),
      size: double,
      flag: fc.boolean(),
      names: fc.array(text),
      sizes: fc.array(double),
      rows: fc.array(fc.tuple(double, text)),
    }, { noNullPrototype: true });
    const arrives = fc.asyncProperty(values, async (wanted) => {
      const params = Object.fromEntries(
        Object.entries(wanted).map(([name, value]) =>
          value.length === 0 ? [`clear_${name}`, true] : [name, value]
        ),
      );
      const expected = { ...wanted, text: wanted.text.split("").map((unit) => unit.charCodeAt(0)) };
      assert.deepEqual(await cad.call("rhino_query", { skill: "echo", params }), expected);
      const bound = bindSkill(defaultSettings(cad.home), {
        host: "rhino",
        skill: "echo",
        params,
        readOnly: true,
      });
      assert.deepEqual(await cad.call("rhino_query", { code: bound.codeWithLiterals() }), expected);
    });
    await fc.assert(arrives, { seed: 4, numRuns: 25 });
  });

  await t.step("a script includes a skill's helpers, and keeps its own line numbers", async () => {
    const { adapt } = await cad.call("rhino_skills", { action: "get", skillName: "quantity_takeoff" });
    const includes = adapt.slice(adapt.indexOf("\n") + 1);
    const page = await cad.call("rhino_query", { code: `${includes}\r\nreturn PageOf("abc", 2);` });
    assert.deepEqual(page, { total: 3, items: ["c"] });
    const refusal = async (code: string) => (await cad.refused("rhino_query", { code })).message;
    assert.match(await refusal("// include: page\nreturn nothing;"), /^Line 2, /);
    assert.match(await refusal("return 1;\n// include: pgae"), /^Line 2: .*pgae/);
  });

  await t.step("what is left out keeps the template's default", async () => {
    const { count, sizes, rows } = await cad.call("rhino_query", { skill: "echo" });
    assert.deepEqual([count, sizes, rows], [3, [1, 2.5], [[1, "a;b"]]]);
  });

  await t.step("a skill that needs live Rhino says so, in place of its compile errors", async () => {
    const params = { layerA: "Default", layerB: "Default" };
    const { code, outcome } = await cad.refused("rhino_query", { skill: "find_clashes", params });
    assert.deepEqual([code, outcome], ["RHINO.NEEDS_LIVE_RHINO", "not_started"]);
  });

  await t.step("a page or a key that cannot exist is refused", async () => {
    const refusal = async (skill: string, params: object) =>
      (await cad.refused("rhino_query", { skill, params })).message;
    assert.match(await refusal("layer_report", { limit: -1 }), /limit 1 or more/);
    assert.match(await refusal("quantities_by_attribute", { key: "Mark" }), /None of these objects/);
  });

  await t.step("the skill in the manual runs as written", async () => {
    const manual = Deno.readTextFileSync(inProject("docs/skills.md"));
    writeFiles(join(cad.home, "skills"), {
      "rhino/tall.skill.md": /````markdown\n([^]*?)````/.exec(manual)?.[1] ?? "",
    });
    const { id } = await cad.call("create_object", { type: "SPHERE", params: { radius: 5 } });
    const above = (limit: number) => cad.call("rhino_query", { skill: "tall_objects", params: { limit } });
    assert.deepEqual([await above(4), await above(6)], [[id], []]);
  });

  await t.step("the example in the C# guide runs", async () => {
    const { content } = await cad.call("get_modeling_guidance", { topic: "csharp" });
    const code = /```csharp\n([^]*?)```/.exec(content)?.[1];
    assert.equal((await cad.call("rhino_execute", { code })).length, 5);
  });
});
