import assert from "node:assert/strict";
import type { Reply, Scenario } from "../scenario.ts";

const lookUp = (host: "rhino" | "civil3d", question: string, skill: string, member: string): Scenario => ({
  name: `library: ${host} skills and API lookup`,
  host,
  commands: [`${host}_skills`],
  async run({ call }) {
    const ask = (args: object) => call(`${host}_skills`, { ...args });
    const { results } = await ask({ action: "search", query: question, limit: 3 });
    assert.ok(results.some(({ name }: Reply) => name === skill));
    assert.equal((await ask({ action: "get", skillName: skill, view: "card" })).run_by_name, true);
    assert.ok((await ask({ action: "status" })).instances.length > 0);
    const [best] = (await ask({ action: "api_lookup", query: member.replace(".", " ") })).results;
    assert.ok(`${best.type}.${best.member}`.includes(member.split(".")[1] ?? ""), JSON.stringify(best));
  },
});

export const scenarios: Scenario[] = [
  lookUp("rhino", "are any objects doubled up?", "find_duplicates", "Brep.CreateFromBox"),
  lookUp("civil3d", "ground level at a coordinate", "surface_elevation", "Surface.FindElevationAtXY"),
  {
    name: "library: modelling guidance",
    commands: ["get_modeling_guidance"],
    async run({ call }) {
      assert.match((await call("get_modeling_guidance", { topic: "transforms" })).content, /in radians/);
    },
  },
  {
    name: "library: RhinoScript documentation",
    commands: [
      "list_rhinoscript_modules",
      "get_module_functions",
      "search_rhinoscript_functions",
      "get_rhinoscript_docs",
    ],
    live: true,
    async run({ call }) {
      assert.ok((await call("list_rhinoscript_modules")).total_functions > 800);
      const { functions } = await call("get_module_functions", { module_name: "curve" });
      assert.ok(functions.some(({ signature }: Reply) => signature === "AddLine(start, end)"));
      assert.equal(
        (await call("search_rhinoscript_functions", { query: "move object" }))[0].name,
        "MoveObject",
      );
      const { documentation: [entry] } = await call("get_rhinoscript_docs", { topic: "AddLine" });
      assert.ok(entry.parameters.includes("start") && entry.example.length > 0);
    },
  },
];
