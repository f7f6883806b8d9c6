import { posix, win32 } from "node:path";
import type { Machine } from "../../config/environment.ts";

const IRONPYTHON_PLUGIN = "IronPython (814d908a-e25c-493d-97e9-ee3861957f49)";
const MAC_PLUGINS = "Contents/Frameworks/RhCore.framework/Versions/A/Resources/ManagedPlugIns";

/**
 * Where Rhino 8 keeps its rhinoscript package, Python 3's copy first. Rhino unpacks that one when Python 3
 * is first used; the others belong to IronPython.
 */
export function libraryFolders({ os, env }: Machine): string[] {
  const { join } = os === "windows" ? win32 : posix;
  const user = env[os === "windows" ? "USERPROFILE" : "HOME"];
  const folders = user ? [join(user, ".rhinocode/py39-rh8/site-rhinopython")] : [];
  if (os === "windows" && env.APPDATA) {
    folders.push(join(env.APPDATA, "McNeel/Rhinoceros/8.0/Plug-ins", IRONPYTHON_PLUGIN, "settings/lib"));
  }
  if (os === "darwin") {
    folders.push(join("/Applications/Rhino 8.app", MAC_PLUGINS, "RhinoDLR_Python.rhp/RssLib"));
  }
  return folders.map((folder) => join(folder, "rhinoscript"));
}
