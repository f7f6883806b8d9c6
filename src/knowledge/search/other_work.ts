// Everyday work of each program that is said in the words of our offers, though none of them does it. A line is
// "verbs: objects", and stands for each verb or its synonyms with each object. A skill that says so serves it.
import type { Host } from "../../hosts/hosts.ts";
import { CAD_TERMS } from "./cad_terms.ts";
import { isIn, type Phrase } from "./entry.ts";
import type { Word } from "./request.ts";
import { splitWords } from "./words.ts";

const CIVIL_OBJECTS =
  "surface, alignment, profile, corridor, assembly, parcel, feature line, sample line, network, cogo";
const DRAWN_OBJECTS = "object, polyline, line, circle, arc, block, text, label, boundary";

export const OTHER_WORK: Record<Host, readonly string[]> = {
  civil3d: [
    `delete, copy, rotate, scale, mirror, explode, trim, extend, reverse, divide: ${CIVIL_OBJECTS}`,
    `delete, copy, rotate, scale, mirror, explode, trim, extend, reverse, divide, array, stretch: ${DRAWN_OBJECTS}`,
    "delete, copy, rotate, reverse, divide: pipe, structure, pressure, point, sheet, view, region, drawing",
    "delete, rename, purge: layer, style, group, breakline, contour, block, drawing",
    "rename: surface, alignment, profile, corridor, assembly, network, pipe, structure, point, sheet",
    "move: surface, alignment, point, structure, label, view, origin",
    "raise, smooth, simplify, mask: surface, feature line, contour, point",
    "offset, join, merge, fillet: polyline, line, feature line, parcel",
    "label: pipe, structure, network, parcel, contour, line, curve, bearing, slope, area, profile, pvi, section, feature line, invert",
    "create, edit, copy, import: style, template, block, sheet, viewport, xref, shortcut, coordinate system, part, parts list, unit",
    "create: region, intersection, junction, valve, hydrant, fitting, solid, mesh, subassembly, baseline, tree, driveway, image",
    "edit: assembly, region, frequency, text, label, feature line, polyline, parcel, sample line, attribute, description, scale",
    "attach, detach, reload, promote, sync: xref, shortcut, image",
    "replace: text, block, edge, assembly",
    "export, convert, save: dxf, dwg, version, format, solid, mesh",
    "extract, export: contour, feature line, boundary, solid",
    "size: pipe, structure, network",
  ],
  rhino: [
    "divide, trim, extend, offset, untrim: surface, solid, mesh, wall, edge",
    "trim, extend, rebuild, smooth, simplify, reverse, match: curve, line, polyline, surface, mesh, edge",
    "fillet, cut: surface",
    "fillet: line",
    "convert: nurbs",
    "twist, taper, bend, stretch: mesh, solid, surface, object, box, column, curve, plate, beam",
    "repair, fill, weld, reduce: mesh, hole, solid, edge, gap",
    "copy, extract: edge, boundary, face, wireframe, layer, sheet",
    "move, delete, merge: face, edge, vertex, hole",
    "create, edit, delete, copy, rename: sheet, detail, style, template, light",
    "create: dome, vault, pattern",
    "edit: text, dimension, annotation, control point",
    "align, orient, distribute: object, block, text",
    "flatten: surface, mesh, solid",
    "size: beam, column, duct, member",
    "save, restore: view",
  ],
};

export interface Task {
  verb: Word;
  object: Word;
}

interface Work {
  verbs: Set<string>;
  objects: Set<string>;
}

export class WorkList {
  readonly #work: Work[];

  constructor(lines: readonly string[]) {
    const termsOf = (list: string) =>
      new Set(
        list.split(",").flatMap((each) => CAD_TERMS.meanings(splitWords(each))).flatMap(({ terms }) => terms),
      );
    this.#work = lines.map((line) => {
      const [verbs = "", objects = ""] = line.split(":");
      return { verbs: termsOf(verbs), objects: termsOf(objects) };
    });
  }

  /** The listed work that a request asks for. */
  namedBy(request: Phrase): Task[] {
    return readingsOf(request).filter(({ verb, object }) =>
      this.#work.some(({ verbs, objects }) => isIn(verb, verbs) && isIn(object, objects))
    );
  }
}

function readingsOf({ words, head, target }: Phrase): Task[] {
  const [first, second] = words;
  const beforeHead = head && words[words.indexOf(head) - 1];
  const readings = [
    [first, target ?? (head && head !== first ? head : second)],
    // "Label the lot areas" labels lots, and "delete the COGO points" deletes no other points.
    head?.kind === "measure" || (head?.kind === "thing" && beforeHead?.kind === "subject")
      ? [first, beforeHead]
      : [],
    // "Add lot labels" labels lots too.
    head?.kinds.includes("action") ? [head, beforeHead] : [],
  ];
  return readings.flatMap(([verb, object]) => verb && object && verb !== object ? { verb, object } : []);
}
