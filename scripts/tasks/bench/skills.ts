import { EXECUTABLE, makeHome } from "../../../tests/support/programs.ts";
import { scoreSearch } from "../../../tests/support/search_score.ts";
import { Driver } from "./driver.ts";
import { elapsedMs, printTable, race } from "./timing.ts";

export default async function benchmarkSkills(): Promise<void> {
  printTable(
    "Search of skills and commands",
    [
      "Model-labelled requests",
      "With a fit",
      "It is first",
      "In the top three",
      "With none",
      "None is found",
    ],
    (["tuning", "fresh"] as const).map((set) => {
      const { served, first, topThree, unserved, saidNone } = scoreSearch(set);
      const share = (hits: number, all: number) => `${hits} (${(100 * hits / all).toFixed(1)}%)`;
      return [
        set,
        served,
        share(first, served),
        share(topThree, served),
        unserved,
        share(saidNone, unserved),
      ];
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
