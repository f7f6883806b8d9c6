import { join } from "node:path";
import { exists } from "../../base/files.ts";
import { REPLACED_PLUGIN_FOLDERS } from "../../bridge/compat/replaced.ts";
import type { Places } from "../install/places.ts";
import { type CadProgram, cadPrograms, installedVersion } from "../install/plugins.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

/** `listening` names the programs in which our plugin runs, wherever it was installed. */
export function checkPlugins(places: Places, version: string, listening: readonly string[]): Finding[] {
  return cadPrograms(places).filter(({ found }) => found).flatMap((program) => {
    const rival = join(program.plugins, REPLACED_PLUGIN_FOLDERS[program.cad]);
    const clash = warning(
      "clash",
      `${program.product} also has ${rival}. cadbridge prefers its own plugin, but that one obeys no machine policy`,
      `If nothing else needs it, close ${program.product} and delete that folder.`,
    );
    return [checkPlugin(program, version, listening.includes(program.cad)), ...exists(rival) ? [clash] : []];
  });
}

function checkPlugin(program: CadProgram, version: string, listening: boolean): Finding {
  const { product, folder } = program;
  const installed = installedVersion(program);
  if (installed === version) return ok("plugin", `${product} has plugin ${version} in ${folder}`);
  if (installed === undefined && listening) {
    return ok("plugin", `${product} runs a plugin installed by other means`);
  }
  return fault(
    "plugin",
    installed
      ? `${product} has plugin ${installed}, and this is cadbridge ${version}`
      : `${product} has no plugin in ${folder}`,
    `Close ${product} and run "cadbridge install" from the unpacked release.`,
  );
}
