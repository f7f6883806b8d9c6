import type { JsonObject } from "../../../src/base/json.ts";

type Point = [x: number, y: number, z: number];

export interface Summary {
  object_count: number;
  model_bounding_box: [min: Point, max: Point] | null;
  layer_hierarchy: { name: string }[];
}

/** The arguments of create_layer, and the entries of create_objects. */
export interface Pavilion {
  layers: JsonObject[];
  columns: JsonObject[];
  slabs: JsonObject[];
}

const BAYS = { x: 5, y: 3 };
const DEFAULT_BAY_MM = 4000;

/** A grid of columns under a roof, beside what the model holds and at its scale. */
export function pavilion({ model_bounding_box: box, layer_hierarchy: taken }: Summary): Pavilion {
  const [min, max] = box ?? [[0, 0, 0], [0, 0, 0]];
  const bay = Math.max(max[0] - min[0], max[1] - min[1]) / BAYS.x || DEFAULT_BAY_MM;
  const at = (
    x: number,
    y: number,
    z: number,
  ) => [max[0] + (x + 1) * bay, min[1] + y * bay, min[2] + z * bay];

  let root = "Pavilion";
  while (taken.some(({ name }) => name.toLowerCase() === root.toLowerCase())) root += "+";

  const columns = Array.from({ length: (BAYS.x + 1) * (BAYS.y + 1) }, (_, index) => {
    const [x, y] = [index % (BAYS.x + 1), Math.floor(index / (BAYS.x + 1))];
    return {
      type: "CYLINDER",
      name: `Column ${"ABCD"[y]}${x + 1}`,
      layer: `${root}::Columns`,
      params: { radius: bay / 12, height: bay * 1.25 },
      translation: at(x, y, 0),
    };
  });
  const slab = (name: string, overhang: number, z: number) => ({
    type: "BOX",
    name,
    layer: `${root}::Slabs`,
    params: { width: (BAYS.x + 2 * overhang) * bay, length: (BAYS.y + 2 * overhang) * bay, height: bay / 10 },
    translation: at(BAYS.x / 2, BAYS.y / 2, z),
  });
  return {
    layers: [
      { name: `${root}::Columns`, color: [200, 90, 40] },
      { name: `${root}::Slabs`, color: [70, 120, 170] },
    ],
    columns,
    slabs: [slab("Floor", 0.5, -0.05), slab("Roof", 0.25, 1.3)],
  };
}
