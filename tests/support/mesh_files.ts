// STL and OBJ files as three.js reads them.
import { Box3, Triangle, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";

export interface MeshFile {
  parts: number;
  triangles: { distanceTo(point: number[]): number }[];
  volume: number;
  /** Sides of triangles that no side meets from the other direction. */
  openEdges: number;
  min: number[];
  max: number[];
}

interface Geometry {
  attributes: { position: { array: ArrayLike<number> } };
}

export function readStl(path: string): MeshFile {
  return measure([new STLLoader().parse(Deno.readFileSync(path).buffer)]);
}

export function readObj(path: string): MeshFile {
  const { children } = new OBJLoader().parse(Deno.readTextFileSync(path));
  return measure(children.map(({ geometry }: { geometry: Geometry }) => geometry));
}

function measure(parts: Geometry[]): MeshFile {
  const coordinates = parts.flatMap((part) => Array.from(part.attributes.position.array));
  const point = (index: number) => new Vector3().fromArray(coordinates, 3 * index);
  const triangles = Array.from(
    { length: coordinates.length / 9 },
    (_, index) => new Triangle(point(3 * index), point(3 * index + 1), point(3 * index + 2)),
  );
  const box = new Box3().setFromArray(coordinates);
  const sides = triangles.flatMap(({ a, b, c }) => [[a, b], [b, c], [c, a]]);
  const present = new Set(sides.map(([from, to]) => `${from.toArray()} ${to.toArray()}`));
  return {
    parts: parts.length,
    triangles: triangles.map((triangle) => ({
      distanceTo(place) {
        const target = new Vector3().fromArray(place);
        return triangle.closestPointToPoint(target, new Vector3()).distanceTo(target);
      },
    })),
    volume: triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0),
    openEdges: sides.filter(([from, to]) => !present.has(`${to.toArray()} ${from.toArray()}`)).length,
    min: box.min.toArray(),
    max: box.max.toArray(),
  };
}
