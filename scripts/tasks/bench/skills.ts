import { EXECUTABLE, makeHome } from "../../../tests/support/programs.ts";
import { scoreSearch } from "../../../tests/support/search_score.ts";
import { Driver } from "./driver.ts";
import { elapsedMs, printTable, race } from "./timing.ts";

export default async function benchmarkSkills(): Promise<void> {
  printTable(
    "Skill search",
    ["Model-labelled queries", "Count", "Wanted skill first", "In the top three"],
    (["tuning", "fresh"] as const).map((set) => {
      const { queries, first, topThree } = scoreSearch(set);
      const share = (hits: number) => `${hits} (${(100 * hits / queries).toFixed(1)}%)`;
      return [set, queries, share(first), share(topThree)];
    }),
  );

  using home = makeHome();
  using server = await new Driver([EXECUTABLE], home.path).initialize();
  const search = () =>
    server.call("civil3d_skills", { action: "search", query: "how much cut and fill between two surfaces" });
  const get = () => server.call("civil3d_skills", { action: "get", skillName: "surface_volume" });
  printTable("Skills through MCP, ms", ["First search", "Later search", "Get"], [[
    await elapsedMs(search),
    ...await race([search, get], 100),
  ]]);
}
