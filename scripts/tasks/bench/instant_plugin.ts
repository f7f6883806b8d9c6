import {
  listen,
  type Listener,
  readRequest,
  writeAll,
  writeRecord,
} from "../../../tests/support/loopback.ts";
import { seededRandom } from "../../../tests/support/random.ts";

const INSTANCE_ID = "b".repeat(32);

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

/** A mock Civil 3D plugin that answers at once, with the result that a script's code names. */
export function instantPlugin(home: string, results: Record<string, string>): Listener {
  const plugin = listen(async (connection) => {
    const { id, params } = await readRequest(connection);
    const result = results[Object(params).code] ??
      JSON.stringify({ connected: true, instanceId: INSTANCE_ID });
    await writeAll(
      connection,
      `{"resultBytes":${result.length},"jsonrpc":"2.0","id":"${id}","result":${result}}\n`,
    );
  });
  writeRecord(home, { host: "civil3d", instanceId: INSTANCE_ID, port: plugin.port, token: "token" });
  return plugin;
}
