// Scenarios for live Civil 3D cannot be played here. Rehearsing them shows that their C# compiles against the true
// signatures, and that each skill takes the values that they give it.
import assert from "node:assert/strict";
import { scenarios } from "../../generated/scenarios.ts";
import { shippedSkills } from "../../src/knowledge/skills/shipped.ts";
import { startCompileHost } from "../support/compile_host.ts";
import { HOST_API_DIR, maySkipAdapters } from "../support/host_api.ts";
import { startSession } from "../support/session.ts";

/** Stands for any reply and any part of one. As a value it is "1", which passes for a name, a number or a handle. */
const ANYTHING = new Proxy(() => {}, {
  apply: () => ANYTHING,
  get(_, key) {
    if (key === "then") return undefined;
    if (key === "toJSON" || key === Symbol.toPrimitive) return () => "1";
    return key === Symbol.iterator ? () => Array(3).fill(ANYTHING).values() : ANYTHING;
  },
});

/** The distinct requests of these scenarios, played with every assertion turned off. */
async function requestsOf(chosen) {
  const requests = new Map();
  function call(command, { code, skill, params }) {
    requests.set(JSON.stringify({ code, skill, params }), command);
    return Promise.resolve(ANYTHING);
  }
  const { ok, equal, deepEqual, match } = assert;
  const { readTextFileSync } = Deno;
  Object.assign(assert, { ok() {}, equal() {}, deepEqual() {}, match() {} });
  Deno.readTextFileSync = () => "";
  try {
    for (const { run } of chosen) {
      await run({ call, refused: call, result: call, headless: false, folder: "C:\\" });
    }
  } finally {
    Object.assign(assert, { ok, equal, deepEqual, match });
    Deno.readTextFileSync = readTextFileSync;
  }
  return [...requests.keys()].map((request) => JSON.parse(request));
}

const live = scenarios.filter(({ host, live }) => host === "civil3d" && live);

Deno.test("every Civil 3D skill is run by some scenario", async () => {
  const rehearsed = (await requestsOf(live)).map(({ skill }) => `skill: ${skill}`);
  const covered = new Set([
    ...scenarios.filter(({ host }) => host === "civil3d").map(({ name }) => name),
    ...rehearsed,
  ]);
  assert.deepEqual(
    shippedSkills("civil3d").map(({ name }) => `skill: ${name}`).filter((name) => !covered.has(name)),
    [],
  );
});

Deno.test("what the scenarios send to live Civil 3D compiles (needs HostApiDir)", {
  ignore: maySkipAdapters(!HOST_API_DIR),
}, async () => {
  await using cad = await startSession({ host: false });
  const host = await startCompileHost(cad.home, HOST_API_DIR);
  await using _host = { [Symbol.asyncDispose]: () => host.stop() };
  const expectedDrawing = { databaseFilename: "", fingerprintGuid: crypto.randomUUID() };

  const faults = [];
  const unsound = [{ code: "return Corridor.Lanes;" }, { skill: "corridor_summary", params: { road: "x" } }];
  for (const request of [...unsound, ...await requestsOf(live)]) {
    // With no drawing, a call gets as far as this only if nothing else is wrong with it.
    const { code, message } = await cad.refused("civil3d_execute", { ...request, expectedDrawing });
    if (code !== "CIVIL3D.NO_DRAWING") faults.push(`${request.skill ?? request.code}\n${message}`);
  }
  assert.deepEqual(faults.slice(unsound.length), []);
  assert.deepEqual(
    faults.map((fault) => fault.split("\n")[0]),
    unsound.map(({ code, skill }) => skill ?? code),
  );
});
