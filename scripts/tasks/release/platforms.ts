import type { Host } from "../../../src/hosts/hosts.ts";

export interface ReleasePlatform {
  os: "windows" | "darwin" | "linux";
  /** The CAD programs that exist there. */
  plugins: readonly Host[];
}

export const RELEASE_PLATFORMS = {
  "win-x64": { os: "windows", plugins: ["rhino", "civil3d"] },
  "osx-arm64": { os: "darwin", plugins: ["rhino"] },
  "osx-x64": { os: "darwin", plugins: ["rhino"] },
  "linux-x64": { os: "linux", plugins: [] },
} as const satisfies Record<string, ReleasePlatform>;

export type PlatformName = keyof typeof RELEASE_PLATFORMS;

export function platformNamed(name: string): PlatformName {
  const known = Object.keys(RELEASE_PLATFORMS) as PlatformName[];
  const platform = known.find((candidate) => candidate === name);
  if (!platform) throw new Error(`Cannot release for "${name}": the platforms are ${known.join(", ")}`);
  return platform;
}
