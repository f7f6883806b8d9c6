// An invented site of 300 by 200 m, at national-grid coordinates.
const [EAST, NORTH] = [512_000, 6_214_000];
const SPACING = 20;

export const ROAD_PIS: number[][] = [
  [EAST + 15, NORTH + 30, 0, 0, 0],
  [EAST + 140, NORTH + 35, 70, 25, 25],
  [EAST + 200, NORTH + 150, 50, 0, 0],
  [EAST + 285, NORTH + 165, 0, 0, 0],
];

/** Station, elevation and length of curve. */
export const ROAD_PVIS: number[][] = [[0, 101.5, 0], [110, 103, 80], [230, 110.5, 90], [325, 111.5, 0]];

export const PAD = {
  vertices: [[50, 100], [120, 100], [120, 145], [50, 145]].map(([x = 0, y = 0]) => [EAST + x, NORTH + y]),
  elevation: 107.9,
  cutSlope: 3,
  fillSlope: 3,
};

/** Rows of easting, northing, elevation and description. A surveyor's grid is never quite square. */
export function surveyPoints(): (number | string)[][] {
  const steps = (length: number) => Array.from({ length: length / SPACING + 1 }, (_, step) => step * SPACING);
  return steps(300).flatMap((column) =>
    steps(200).map((row) => {
      const [x, y] = [column + 3 * Math.sin(row + column * 2), row + 3 * Math.cos(column + row * 3)];
      const z = 100 + 0.022 * x + 0.035 * y + 2 * Math.sin(x / 55) * Math.sin(y / 45 - 1);
      return [...[EAST + x, NORTH + y, z].map((value) => Number(value.toFixed(3))), "GS"];
    })
  );
}
