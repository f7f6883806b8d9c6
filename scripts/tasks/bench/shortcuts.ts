// What each of the server's shortcuts saves: the processor time of a bundle without it, over that of the real one.
import { median } from "../../../src/base/median.ts";
import { printLine } from "../../../src/base/output.ts";
import { type CommandLine, makeHome, serverCommand } from "../../../tests/support/programs.ts";
import { inProject } from "../../lib/project.ts";
import { writeVariant } from "../build/bundle.ts";
import { Driver } from "./driver.ts";
import { instantPlugin, objects } from "./instant_plugin.ts";
import { printTable } from "./timing.ts";

const ROUNDS = Deno.args.includes("--brief") ? 9 : 31;
const WARM_UP_ROUNDS = 4;
const CALLS_PER_TURN = 150;

/** The edit that takes each shortcut out. The first changes nothing, and so shows the noise. */
const REMOVALS: { shortcut: string; file: string; find: string | RegExp; put: string }[] = [
  { shortcut: "None", file: "main.ts", find: /$/, put: "\n" },
  {
    shortcut: "One timer for all deadlines",
    file: "src/base/deadlines.ts",
    find: "const deadline = {",
    put: `const own = setTimeout(action, delayMs);
      Deno.unrefTimer(Number(own));
      return () => clearTimeout(own); $&`,
  },
  {
    shortcut: "Cutting the result out by `resultBytes`",
    file: "src/bridge/wire.ts",
    find: "= cutResult(frame)",
    put: '= cutMember(decodeFrame(frame), "result")',
  },
  {
    shortcut: "Checking settings without Ajv",
    file: "src/config/settings.ts",
    find: /export function readConfig.*/,
    put: 'import { findViolation } from "../contracts/validate.ts"; $& findViolation({}, schema);',
  },
];

export default async function benchmarkShortcuts(): Promise<void> {
  if (Deno.build.os !== "linux") return printLine("The shortcuts are measured on Linux only.\n");
  using home = makeHome();
  using _plugin = instantPlugin(home.path, { small: '{"count":3}', page: objects(200) });
  const commands = [serverCommand("bundle")];
  for (const [index, removal] of REMOVALS.entries()) commands.push(await commandWithout(removal, index));

  const starts = await sharesOfFirst(commands.map((command) => async () => {
    using driver = new Driver(command, home.path);
    await (await driver.initialize()).request("tools/list");
    return driver.cpuMicroseconds();
  }));

  using stack = new DisposableStack();
  const drivers = commands.map((command) => stack.use(new Driver(command, home.path)));
  await Promise.all(drivers.map((driver) => driver.initialize()));
  const calls = (code: string) =>
    sharesOfFirst(drivers.map((driver) => async () => {
      const before = driver.cpuMicroseconds();
      for (let call = 0; call < CALLS_PER_TURN; call++) await driver.call("civil3d_query", { code });
      return driver.cpuMicroseconds() - before;
    }));
  const columns = [starts, await calls("small"), await calls("page")];
  printTable(
    "Shortcuts",
    ["Taken out", "Start", "Small call", "Reply of 200 objects"],
    REMOVALS.map((
      { shortcut },
      row,
    ) => [shortcut, ...columns.map((shares) => shares[row]?.toFixed(2) ?? "")]),
  );
}

async function commandWithout(
  { file, find, put }: typeof REMOVALS[number],
  index: number,
): Promise<CommandLine> {
  const bundle = await writeVariant(inProject(`artifacts/bench/shortcut-${index}`), file, (source) => {
    const changed = source.replace(find, put);
    if (changed === source) throw new Error(`Cannot take the shortcut out: ${file} no longer holds ${find}`);
    return changed;
  });
  const [deno, ...args] = serverCommand("bundle");
  return [deno, ...args.slice(0, -1), bundle];
}

/** For each contender after the first, the median of its cost over the first one's in the same round. */
async function sharesOfFirst(contenders: (() => Promise<number>)[]): Promise<number[]> {
  const rounds: number[][] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const costs: number[] = [];
    for (const contender of contenders) costs.push(await contender());
    const [first = NaN, ...others] = costs;
    if (round >= 0) rounds.push(others.map((cost) => cost / first));
  }
  return contenders.slice(1).map((_, index) => median(rounds.map((shares) => shares[index] ?? NaN)));
}
