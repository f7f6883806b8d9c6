import { join } from "node:path";
import { isOnShare } from "../../base/disk.ts";
import { CallError } from "../../base/errors.ts";
import { quote } from "../../base/json.ts";
import { thisMachine } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { CAD_TERMS } from "../search/cad_terms.ts";
import { RankedIndex, type SearchField } from "../search/ranked_index.ts";
import { parseModule, type ScriptFunction } from "./docstrings.ts";
import { libraryFolders } from "./locations.ts";

const MAX_MODULE_BYTES = 2 * 1024 * 1024;

const FIELDS: Record<string, SearchField<ScriptFunction>> = {
  name: { weight: 4, text: (entry) => entry.name },
  description: { weight: 1.5, text: (entry) => entry.description },
  signature: { weight: 0.3, text: (entry) => `${entry.module} ${entry.signature.slice(entry.name.length)}` },
};

/** The documentation of rhinoscriptsyntax, as installed with the user's Rhino. */
export class ScriptLibrary {
  /** In name order. */
  readonly modules: Map<string, ScriptFunction[]>;
  readonly functions: ScriptFunction[];
  #index: RankedIndex<ScriptFunction> | undefined;

  constructor(modules: Map<string, ScriptFunction[]>) {
    this.modules = modules;
    this.functions = [...modules.values()].flat();
  }

  search(query: string): ScriptFunction[] {
    this.#index ??= new RankedIndex(this.functions, FIELDS, CAD_TERMS);
    return this.#index.search(withoutPrefix(query));
  }

  module(name: string): ScriptFunction[] {
    const functions = this.modules.get(name.trim().toLowerCase());
    if (functions) return functions;
    throw new CallError(
      "NOT_FOUND",
      `No module is called ${quote(name)}. Choose from ${[...this.modules.keys()].join(", ")}.`,
    );
  }

  function(name: string): ScriptFunction {
    const wanted = withoutPrefix(name).toLowerCase();
    const entry = this.functions.find((candidate) => candidate.name.toLowerCase() === wanted);
    if (entry) return entry;
    const nearest = this.search(name).slice(0, 3).map((candidate) => candidate.name).join(", ");
    throw new CallError(
      "NOT_FOUND",
      `No function is called ${quote(name)}.${nearest && ` The nearest are ${nearest}.`}`,
    );
  }
}

const opened = new WeakMap<Settings, ScriptLibrary>();

/** A miss is not remembered, since Rhino may unpack the library while the server runs. */
export function openLibrary(settings: Settings): ScriptLibrary {
  const library = opened.get(settings) ?? readLibrary(settings.rhinoscriptPath);
  opened.set(settings, library);
  return library;
}

function readLibrary(configured: string | undefined): ScriptLibrary {
  const folders = configured
    ? [join(configured, "rhinoscript"), configured]
    : libraryFolders(thisMachine()).filter((folder) => !isOnShare(folder));
  for (const folder of folders) {
    const modules = new Map(readModules(folder).filter(([, functions]) => functions.length > 0));
    if (modules.size > 0) return new ScriptLibrary(modules);
  }
  const advice = configured
    ? "Correct the setting rhinoscriptPath: it names the folder that holds curve.py."
    : "Rhino 8 unpacks it when its ScriptEditor command is first run. If it is elsewhere, set rhinoscriptPath.";
  throw new CallError(
    "NOT_FOUND",
    `The rhinoscript library is not in ${folders.join(" or ") || "its usual place"}. ${advice}`,
  );
}

function readModules(folder: string): [string, ScriptFunction[]][] {
  if (isOnShare(folder)) {
    throw new CallError(
      "NOT_FOUND",
      `${folder} is on a network share, which cadbridge may not read. Copy it to this computer, and set rhinoscriptPath.`,
    );
  }
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => name).sort().flatMap((file) => {
      const module = /^([a-z]\w*)\.py$/.exec(file.toLowerCase())?.[1];
      if (module === undefined) return [];
      const { isFile, size } = Deno.statSync(join(folder, file));
      if (!isFile || size > MAX_MODULE_BYTES) return [];
      return [[module, parseModule(module, new TextDecoder().decode(Deno.readFileSync(join(folder, file))))]];
    });
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return [];
    throw new CallError("NOT_FOUND", `The rhinoscript library in ${folder} cannot be read: ${error}`);
  }
}

function withoutPrefix(name: string): string {
  return name.trim().replace(/^(rs|rhinoscriptsyntax)\./i, "");
}
