// The gh_* tools through the built executable and the real core, on the in-memory canvas of tests/dotnet/Canvas.Tests.
import assert from "node:assert/strict";
import { inProject } from "../../scripts/lib/project.ts";
import { executableName } from "../../scripts/tasks/build/platform.ts";
import { scenarios } from "../../src/cli/selftest/scenarios/grasshopper.ts";
import { privateEnvironment } from "../support/programs.ts";
import { connect, makeHome } from "../support/session.ts";

const HOST = inProject("artifacts/bin/Canvas.Tests/release", executableName("CadBridge.Canvas.Tests"));

const COMMANDS = [...Deno.readDirSync(inProject("contracts/commands"))]
  .map(({ name }) => name.replace(/\.json$/, ""))
  .filter((name) => name.startsWith("gh_"));

async function startCanvas(home) {
  const options = { args: ["serve"], clearEnv: true, env: privateEnvironment(home) };
  const host = new Deno.Command(HOST, { ...options, stdin: "piped", stdout: "piped" }).spawn();
  const output = host.stdout.getReader();
  assert.match(new TextDecoder().decode((await output.read()).value), /listening/);
  return {
    async [Symbol.asyncDispose]() {
      await host.stdin.close();
      await Promise.all([host.status, output.cancel()]);
    },
  };
}

Deno.test("Grasshopper through MCP", async (test) => {
  using home = makeHome();
  await using _host = await startCanvas(home.path);
  await using cad = await connect(home.path);

  await test.step("the scenarios name every command", () => {
    const named = scenarios.flatMap(({ commands }) => commands);
    assert.deepEqual(COMMANDS.filter((command) => !named.includes(command)), []);
  });

  const stage = {
    call: cad.call,
    refused: cad.refused,
    async result(name, args) {
      const { isError, content } = await cad.raw(name, args);
      const { text } = content.find(({ type }) => type === "text");
      assert.ok(!isError, text);
      return { text, images: content.filter(({ type }) => type === "image") };
    },
    headless: false,
    folder: home.path,
  };
  // This host has no Rhino commands of its own.
  const served = (command) => COMMANDS.includes(command) || command === "rhino_batch";
  for (const { name, run } of scenarios.filter(({ commands }) => commands.every(served))) {
    await test.step(name, () => run(stage));
    await cad.raw("gh_clear_canvas");
  }

  await test.step("a long listing continues through cad_status", async () => {
    const components = Array.from(
      { length: 300 },
      (_, index) => ({ alias: `n${index}`, component_name: "Add" }),
    );
    await cad.call("gh_build_graph", { components });
    const first = await cad.call("gh_list_components", { limit: 10 });
    const next = await cad.call("cad_status", { cursor: first.cursor });
    assert.deepEqual([first.total, next.items[0].alias], [300, "n10"]);
  });

  await test.step("rhinomcp's spellings and values sent as text are understood", async () => {
    const operations = JSON.stringify([
      { op: "CREATE", alias: "p", guid: (await cad.call("gh_get_component_type_info", { name: "Pt" })).guid },
      { op: "Set", target: "p", value: "[1, 2, 3]", input_name: null },
    ]);
    const verify = { outputs: [{ alias: "p", expect_type: "point" }] };
    const { verification } = await cad.call("gh_mutate_graph", { operations, verify, layout: null });
    assert.deepEqual([verification.passed, verification.checks[0].sample], [true, [[1, 2, 3]]]);
  });

  await test.step("text chooses a list's item by index only where no item is a number", async () => {
    await cad.call("gh_add_component", { component_name: "Value List", nickname: "list" });
    const choose = { nickname: "list", value: "0" };
    assert.match((await cad.refused("gh_set_parameter_value", choose)).text, /no item "0"/);
    await cad.call("gh_set_value_list", { nickname: "list", items: [{ name: "Oak" }, { name: "Ash" }] });
    await cad.call("gh_set_parameter_value", { ...choose, value: "1" });
    assert.match(JSON.stringify(await cad.call("gh_get_parameter_value", { nickname: "list" })), /"Ash"/);
  });

  await test.step("a misspelt field is refused, not dropped", async () => {
    const components = [{ alias: "s", component_name: "Slider", vaule: 3 }];
    assert.match((await cad.refused("gh_build_graph", { components })).text, /vaule/);
  });
});
