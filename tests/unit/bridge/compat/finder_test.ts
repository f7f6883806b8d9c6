import assert from "node:assert/strict";
import { civil3dMcpFinder } from "../../../../src/bridge/compat/civil3d_mcp/finder.ts";
import { loadSettings } from "../../../../src/config/settings.ts";
import { makeHome } from "../../../support/programs.ts";

Deno.test("civil3dMcpFinder() leaves that project's records alone while the fallback ports are off", () => {
  using home = makeHome();
  const folderWith = (fallback: string) => {
    const environment = {
      CADBRIDGE_HOME: home.path,
      LOCALAPPDATA: "/local",
      CADBRIDGE_FALLBACK_PORTS: fallback,
    };
    return civil3dMcpFinder(loadSettings({}, environment)).records?.folder;
  };
  assert.equal(folderWith("1"), "/local/Civil3dMcpRoslyn/endpoints");
  assert.equal(folderWith("0"), undefined);
});
