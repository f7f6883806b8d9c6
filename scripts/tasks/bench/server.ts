// The server alone, beside the yardstick, against a mock plugin that answers at once.
import { setTimeout as pause } from "node:timers/promises";
import type { JsonObject } from "../../../src/base/json.ts";
import type { Listener } from "../../../tests/support/loopback.ts";
import {
  callJson,
  type CommandLine,
  makeHome,
  serverCommand,
  startServer,
} from "../../../tests/support/programs.ts";
import { Driver, yardstickCommand } from "./driver.ts";
import { instantCivil3dMcp, instantPlugin, instantRhinomcp, objects } from "./instant_plugin.ts";
import { figure, printTable, race } from "./timing.ts";

const SOAK_CALLS = 100_000;

type Call = [name: string, args: JsonObject];

const SMALL_WRITE: Call = ["civil3d_execute", {
  code: "small",
  expectedDrawing: { databaseFilename: "site.dwg", fingerprintGuid: crypto.randomUUID() },
}];

/** The yardstick gets the same objects on its one wire. */
const OTHER_WIRES: { wire: string; start(listing: string): Listener; variable: string; call: Call }[] = [
  {
    wire: "civil3d-mcp-roslyn",
    start: instantCivil3dMcp,
    variable: "CIVIL3D_PORT",
    call: ["civil3d_query", { code: "page" }],
  },
  {
    wire: "rhinomcp",
    start: instantRhinomcp,
    variable: "RHINO_MCP_PORT",
    call: ["get_selected_objects_info", {}],
  },
];

export default async function benchmarkServer(): Promise<void> {
  const results: Record<string, string> = {
    small: '{"count":3}',
    page: objects(200),
    large: objects(4800),
    huge: objects(36_000),
  };
  using home = makeHome();
  using plugin = instantPlugin(home.path, results);

  const commands = [yardstickCommand(plugin), serverCommand("compiled"), serverCommand("bundle")];
  const rows: (string | number)[][] = [];
  function addRow(work: string, [yardstick = NaN, ...ours]: number[]): void {
    rows.push([
      work,
      yardstick,
      ...ours.map((value) => `${figure(value)} (${(value / yardstick).toFixed(2)})`),
    ]);
  }

  const start = commands.map((command) => async () => {
    using driver = new Driver(command, home.path);
    await (await driver.initialize()).request("tools/list");
  });
  addRow("Start to `tools/list`, ms", await race(start, 25));

  using stack = new DisposableStack();
  const drivers = await Promise.all(
    commands.map((command) => stack.use(new Driver(command, home.path)).initialize()),
  );
  const calls = (code: string) => drivers.map((driver, index) => () => driver.call(...callOf(index, code)));
  const memory = () =>
    pause(1000).then(() => Promise.all(drivers.map((driver) => driver.residentMegabytes())));
  await race(calls("small"), 1);
  addRow("Idle memory, MB", await memory());
  addRow("Small call, validation and audit on, ms", await race(calls("small"), 40, 100));
  addRow("The same through the SDK's client, ms", await raceWithSdkClient(commands, home.path));
  const writes = drivers.map((driver, index) => () =>
    driver.call(...index === 0 ? callOf(0, "small") : SMALL_WRITE)
  );
  addRow("Small write, ms", await race(writes, 40, 100));
  addRow("Reply of 200 objects, ms", await race(calls("page"), 30, 20));
  addRow("Its size, kB", drivers.map(({ replyBytes }) => replyBytes / 1000));
  for (const { wire, start, variable, call } of OTHER_WIRES) {
    using other = start(results.page ?? "");
    using otherHome = makeHome();
    using ours = new DisposableStack();
    const pinned = commands.slice(1).map((command) =>
      ours.use(new Driver(command, otherHome.path, { [variable]: String(other.port) }))
    );
    await Promise.all(pinned.map((driver) => driver.initialize()));
    const contenders = [...calls("page").slice(0, 1), ...pinned.map((driver) => () => driver.call(...call))];
    addRow(`200 objects on ${wire}'s wire, ms`, await race(contenders, 30, 20));
  }
  if (!Deno.args.includes("--brief")) {
    for (const share of [0.2, 0.8]) {
      await race(calls("small"), 1, SOAK_CALLS * share / 2);
      addRow(`Memory after ${share < 0.5 ? "20,000" : "100,000"} more calls, MB`, await memory());
    }
  }
  for (const size of ["large", "huge"]) {
    addRow(`Reply of ${figure((results[size]?.length ?? 0) / 2 ** 20)} MiB, ms`, await race(calls(size), 10));
  }
  printTable("The server", [
    "Work",
    "Yardstick",
    "Compiled file (share)",
    `Bundle on Deno ${Deno.version.deno} (share)`,
  ], rows);
}

/** The yardstick is the first contender. */
function callOf(contender: number, code: string): Call {
  return contender === 0
    ? ["send", { method: "executeCode", params: { code } }]
    : ["civil3d_query", { code }];
}

async function raceWithSdkClient(commands: CommandLine[], home: string): Promise<number[]> {
  const servers = await Promise.all(commands.map((command) => startServer(home, { command })));
  const calls = servers.map(({ client }, index) => () => callJson(client, ...callOf(index, "small")));
  return await race(calls, 40, 100).finally(() => Promise.all(servers.map(({ client }) => client.close())));
}
