/** Each platform under its .NET name, with Deno's name for it. */
export const DENO_TARGETS = {
  "win-x64": "x86_64-pc-windows-msvc",
  "osx-arm64": "aarch64-apple-darwin",
  "osx-x64": "x86_64-apple-darwin",
  "linux-x64": "x86_64-unknown-linux-gnu",
  "linux-arm64": "aarch64-unknown-linux-gnu",
} as const;

export type Platform = keyof typeof DENO_TARGETS;

export interface BuildOptions {
  platform: Platform;
  /** The folder that gets cadbridge, headless/ and plugins/. */
  output: string;
  /** Skips the analysers and ahead-of-time compilation. */
  quick?: boolean;
}

export function thisPlatform(): Platform {
  const platform = (Object.keys(DENO_TARGETS) as Platform[]).find((name) =>
    DENO_TARGETS[name] === Deno.build.target
  );
  if (!platform) throw new Error(`Cannot build on ${Deno.build.target}: openNURBS has no library for it`);
  return platform;
}

export function executableName(name: string, platform: Platform = thisPlatform()): string {
  return platform === "win-x64" ? `${name}.exe` : name;
}
