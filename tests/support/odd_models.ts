// Models with what real files hold and no command makes: linked blocks, clipping planes and damaged objects.
import { join } from "node:path";
import type { Session } from "./session.ts";

/** C# that a test's statements may use to fill `file`. */
const TOOLKIT = `
var file = new Rhino.FileIO.File3dm();
file.Settings.ModelUnitSystem = UnitSystem.Millimeters;
file.AllLayers.AddDefaultLayer("Default", Color.FromArgb(200, 30, 30));
Brep Box(double x0, double y0, double z0, double x1, double y1, double z1) => Brep.CreateFromBox(new BoundingBox(x0, y0, z0, x1, y1, z1));
Curve Rectangle(double x0, double y0, double x1, double y1) =>
  new PolylineCurve(new Point3d[] { new(x0, y0, 0), new(x1, y0, 0), new(x1, y1, 0), new(x0, y1, 0), new(x0, y0, 0) });
Mesh OpenMesh(double width, double length) {
  var mesh = new Mesh();
  mesh.Vertices.AddVertices(new Point3d[] { new(0, 0, 0), new(width, 0, 0), new(width, length, 0), new(0, length, 0) });
  mesh.Faces.AddFace(0, 1, 2, 3);
  mesh.Normals.ComputeNormals();
  return mesh;
}
Mesh StrayMesh() {
  var mesh = OpenMesh(1, 1);
  mesh.Faces.AddFace(0, 1, 250);
  return mesh;
}
Brep BrokenBrep() {
  var brep = Box(0, 0, 0, 1, 1, 1);
  brep.Loops.Add(BrepLoopType.Inner, brep.Faces[0]);
  return brep;
}
ObjectAttributes Tagged(string name, string material = null) {
  var attributes = new ObjectAttributes { Name = name };
  if (material != null) attributes.SetUserString("Material", material);
  return attributes;
}
// Mesh settings are the one kind of user data that Rhino3dm can make. Here they stand for a plug-in's.
void Mark(GeometryBase shape, int mark) => Rhino.DocObjects.Custom.UserData.Copy(
  new ObjectAttributes { CustomMeshingParameters = new MeshingParameters { GridMinCount = mark } }, shape);
Guid DefinitionAt(int index) => file.AllInstanceDefinitions.First(block => block.Index == index).Id;
Guid Block(string name, params (GeometryBase Shape, string Material)[] members) => DefinitionAt(file.AllInstanceDefinitions.Add(
  name, "", Point3d.Origin, members.Select(member => member.Shape), members.Select(member => Tagged("", member.Material))));
Guid Linked(string name) => DefinitionAt(file.AllInstanceDefinitions.AddLinked(name + ".3dm", name, ""));
GeometryBase Placed(Guid block, double x = 0, double scaleX = 1, double scaleY = 1, double scaleZ = 1) =>
  new InstanceReferenceGeometry(block, Transform.Translation(x, 0, 0) * Transform.Diagonal(scaleX, scaleY, scaleZ));
void Put(string name, GeometryBase shape, string material = null) {
  if (shape is InstanceReferenceGeometry instance) file.Objects.AddInstanceObject(instance, Tagged(name, material));
  else file.Objects.Add(shape, Tagged(name, material));
}
void PutClippingPlane(string name) => file.Objects.AddClippingPlane(Plane.WorldXY, 30, 30, new[] { Guid.NewGuid() }, Tagged(name));
`;

/** Writes a model with Rhino3dm alone, and opens it. Returns the ids of its objects by name. */
export async function openOddModel(cad: Session, statements: string): Promise<Record<string, string>> {
  const path = join(cad.home, `${crypto.randomUUID()}.3dm`);
  const code =
    `${TOOLKIT}${statements}\nreturn Convert.ToBase64String(file.ToByteArray()).Chunk(1000).Select(chunk => new string(chunk));`;
  const reply = await cad.call("rhino_query", { code });
  const chunks: string[] = reply.result ?? reply;
  for (let cursor = reply.truncated?.[0].cursor; cursor;) {
    const page = await cad.call("cad_status", { cursor });
    chunks.push(...page.items);
    cursor = page.cursor;
  }
  Deno.writeFileSync(path, Uint8Array.fromBase64(chunks.join("")));
  await runAlone(cad, "open_document", { path, discard_changes: true });
  const { objects } = await cad.call("get_objects", {
    limit: 200,
    include_geometry: false,
    include_hidden: true,
  });
  return Object.fromEntries(objects.map(({ name, id }: { name: string; id: string }) => [name, id]));
}

/** One command that is not listed as a tool. */
export async function runAlone(cad: Session, command: string, params: object = {}) {
  return (await cad.call("rhino_batch", { steps: [{ command, params }] })).results[0];
}
