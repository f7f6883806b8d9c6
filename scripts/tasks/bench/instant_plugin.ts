import { decodeFrame, FrameReader, MAX_FRAME_BYTES } from "../../../src/base/framing.ts";
import { rhinomcpPlugin, rhinomcpTextFrame } from "../../../tests/support/foreign_plugins.ts";
import {
  listen,
  type Listener,
  readRequest,
  writeAll,
  writeRecord,
} from "../../../tests/support/loopback.ts";
import { seededRandom } from "../../../tests/support/random.ts";

const INSTANCE_ID = "b".repeat(32);
const HEALTH = JSON.stringify({ connected: true, instanceId: INSTANCE_ID });

/** The JSON of a listing. */
export function objects(count: number): string {
  const random = seededRandom(count);
  const point = () => [0, 0, 0].map(() => Math.round(random() * 1e7) / 1e3);
  return JSON.stringify(Array.from({ length: count }, (_, index) => ({
    id: crypto.randomUUID(),
    name: `Column ${index}`,
    type: "BREP",
    layer: "Structure",
    material: "-1",
    color: { r: 200, g: 120, b: 40 },
    bounding_box: [point(), point()],
  })));
}

/** A mock of our Civil 3D plugin that answers at once, with the result that a script's code names. */
export function instantPlugin(home: string, results: Record<string, string>): Listener {
  const plugin = listen(async (connection) => {
    const reader = new FrameReader(connection, MAX_FRAME_BYTES);
    for (let line; (line = await reader.line());) {
      const { id, params, keepOpen = false } = JSON.parse(decodeFrame(line));
      const result = results[params.code] ?? HEALTH;
      const head = `{"resultBytes":${result.length},"jsonrpc":"2.0","id":"${id}","keepOpen":${keepOpen}`;
      await writeAll(connection, `${head},"result":${result}}\n`);
      if (!keepOpen) return;
    }
  });
  writeRecord(home, { host: "civil3d", instanceId: INSTANCE_ID, port: plugin.port, token: "token" });
  return plugin;
}

/** The same on civil3d-mcp-roslyn's wire, which states no length and closes each connection. */
export function instantCivil3dMcp(result: string): Listener {
  return listen(async (connection) => {
    const { id, method } = await readRequest(connection);
    const answer = method === "executeCode" ? result : HEALTH;
    await writeAll(connection, `{"jsonrpc":"2.0","id":"${id}","result":${answer}}\n`);
  });
}

/** The same on rhinomcp's wire, whose results are always objects. */
export function instantRhinomcp(listing: string): Listener {
  const plugin = rhinomcpPlugin();
  const reply = `{"status":"success","result":{"objects":${listing}}}`;
  plugin.answer = (_, connection) => writeAll(connection, rhinomcpTextFrame(reply));
  return plugin;
}
