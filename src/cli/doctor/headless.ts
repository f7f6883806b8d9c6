import { join } from "node:path";
import { exists } from "../../base/files.ts";
import { VISUAL_CPP_LIBRARIES } from "../install/package.ts";
import { type Finding, ok, warning } from "./finding.ts";

/** `folder` is where a headless host for Windows would be. Only .3dm files need the runtime, so its lack is no fault. */
export function checkVisualCpp(folder: string, windowsFolder: string): Finding[] {
  if (!exists(join(folder, "cadbridge-headless.exe"))) return [];
  const searched = [folder, join(windowsFolder, "System32")];
  const missing = VISUAL_CPP_LIBRARIES.filter((name) => !searched.some((each) => exists(join(each, name))));
  if (missing.length === 0) return [ok("headless", "The Visual C++ runtime is present")];
  return [
    warning(
      "headless",
      `The headless host cannot open .3dm files without the Visual C++ runtime (${missing.join(", ")})`,
      `Install Microsoft's Visual C++ Redistributable (x64), or copy those files into ${folder}.`,
    ),
  ];
}
