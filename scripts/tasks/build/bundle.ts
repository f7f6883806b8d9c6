import * as esbuild from "esbuild";
import { rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inProject, ROOT } from "../../lib/project.ts";

export const BUNDLE: string = inProject("artifacts/bundle/main.js");

// The SDK loads Ajv at start-up for a default that src/mcp/handshake.ts replaces. That was a sixth of the start-up time.
const withoutSdkValidator: esbuild.Plugin = {
  name: "without the SDK's validator",
  setup(build): void {
    build.onLoad({ filter: /[\\/]validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: "export const AjvJsonSchemaValidator = undefined;",
    }));
  },
};

const OPTIONS = {
  absWorkingDir: ROOT,
  entryPoints: ["main.ts"],
  outdir: dirname(BUNDLE),
  bundle: true,
  minify: true,
  // In chunks, so that start-up parses only what it imports.
  splitting: true,
  format: "esm",
  platform: "neutral",
  external: ["node:*"],
  mainFields: ["module", "main"],
  // What the fallback runtime understands.
  target: "es2023",
  logLevel: "warning",
  metafile: true,
  plugins: [withoutSdkValidator],
} satisfies esbuild.BuildOptions;

export async function writeBundle(): Promise<void> {
  rmSync(dirname(BUNDLE), { recursive: true, force: true });
  await esbuild.build(OPTIONS).finally(esbuild.stop);
}

/** A bundle beside the real one, in which the text of one source file has been changed. Returns its entry file. */
export async function writeVariant(
  folder: string,
  file: string,
  change: (source: string) => string,
): Promise<string> {
  const changeFile: esbuild.Plugin = {
    name: "variant",
    setup: (build) =>
      build.onLoad(
        { filter: /\.ts$/ },
        ({ path }) =>
          path === inProject(file)
            ? { contents: change(Deno.readTextFileSync(path)), loader: "ts" }
            : undefined,
      ),
  };
  await esbuild.build({ ...OPTIONS, outdir: folder, plugins: [...OPTIONS.plugins, changeFile] }).finally(
    esbuild.stop,
  );
  return join(folder, basename(BUNDLE));
}

/** The source files of which something ends up in the bundle, relative to the project. */
export async function bundledFiles(): Promise<string[]> {
  const { metafile } = await esbuild.build({ ...OPTIONS, write: false }).finally(esbuild.stop);
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}
