// What a client does to each kind of headless host while it is being killed.
import type { JsonObject } from "../../src/base/json.ts";
import type { TestClient } from "./session.ts";

/** A kind of document in which each edit adds one numbered mark. */
export interface KillSubject {
  extension: ".3dm" | ".xml";
  canUndo: boolean;
  /** Different routes to the same change. */
  edits: ((cad: TestClient, mark: number, expectedDrawing: JsonObject) => Promise<unknown>)[];
  /** The numbers of all marks, in any order. */
  marks(cad: TestClient): Promise<number[]>;
}

const RHINO_SUBJECT: KillSubject = {
  extension: ".3dm",
  canUndo: true,
  edits: [
    (cad, x) => cad.call("create_object", { type: "POINT", params: { x } }),
    (cad, x) =>
      cad.call("rhino_batch", {
        steps: [
          { command: "create_layer", params: { name: `Layer ${x}` } },
          { command: "create_object", params: { type: "POINT", params: { x: 0 } } },
          { command: "modify_object", params: { id: "$1.id", translation: [x, 0, 0] } },
        ],
      }),
  ],
  async marks(cad) {
    const marks: number[] = [];
    for (let total = 1; marks.length < total;) {
      const page = await cad.call("get_objects", {
        offset: marks.length,
        limit: 200,
        include_geometry: true,
      });
      marks.push(...page.objects.map(({ geometry }: { geometry: number[] }) => geometry[0]));
      total = page.total_matching;
    }
    return marks;
  },
};

const SURFACES =
  "CivilDoc.GetSurfaceIds().Cast<ObjectId>().Select(id => (TinSurface)Transaction.GetObject(id, OpenMode.ForRead))";

// The log holds a surface's steps and not its triangles, so its marks come back only if it is rebuilt rightly.
const addVertex = (mark: number) => `
  var ground = ${SURFACES}.FirstOrDefault();
  if (ground == null)
  {
      ground = (TinSurface)Transaction.GetObject(TinSurface.Create(Database, "Ground"), OpenMode.ForWrite);
      ground.AddVertices(new Point3dCollection { new(0, 0, 0), new(1e5, 0, 0), new(0, 1e5, 0) });
  }
  ground.UpgradeOpen();
  ground.AddVertex(new Point3d(${mark}, ${1 + (mark * mark) % 997}, ${mark}));`;

const SITE_SUBJECT: KillSubject = {
  extension: ".xml",
  canUndo: false,
  edits: [
    (cad, mark, expectedDrawing) => {
      const code = `CivilDoc.CogoPoints.Add(new Point3d(0, 0, ${mark}), false);`;
      return cad.call("civil3d_execute", { code, expectedDrawing });
    },
    (cad, mark, expectedDrawing) => cad.call("civil3d_execute", { code: addVertex(mark), expectedDrawing }),
  ],
  async marks(cad) {
    const code = `
      var points = CivilDoc.CogoPoints.Select(id => ((CogoPoint)Transaction.GetObject(id, OpenMode.ForRead)).Elevation);
      var vertices = ${SURFACES}.SelectMany(ground => ground.Vertices).Select(vertex => vertex.Location.Z);
      return new { marks = string.Join(",", points.Concat(vertices.Where(z => z > 0))) };`;
    return JSON.parse(`[${(await cad.call("civil3d_query", { code })).marks}]`);
  },
};

export const KILL_SUBJECTS: KillSubject[] = [RHINO_SUBJECT, SITE_SUBJECT];
