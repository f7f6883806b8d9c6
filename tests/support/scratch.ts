import { join } from "node:path";
import { readTree, textFile, writeTree } from "../../src/base/files.ts";
import { type Places, placesOn } from "../../src/cli/install/places.ts";

/** A folder that stands for a whole machine and is removed after the test. */
export class Scratch implements Disposable {
  readonly root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "cadbridge-install-" }));

  at(name: string): string {
    return join(this.root, name);
  }

  write(files: Record<string, string>): void {
    writeTree(this.root, new Map(Object.entries(files).map(([name, text]) => [name, textFile(text)])));
  }

  read(name: string): string {
    return Deno.readTextFileSync(this.at(name));
  }

  /** Every file with its content, and with its identity on disk, which a rewrite would change. */
  snapshot(): Record<string, string> {
    return Object.fromEntries(
      [...readTree(this.root).keys()].map((
        name,
      ) => [name, `${Deno.statSync(this.at(name)).ino} ${this.read(name)}`]),
    );
  }

  /** The places of a Windows machine whose drive C: is this folder, for a user named u. */
  windows(): Places {
    const places = placesOn({ os: "windows", env: { USERPROFILE: "C:\\u" } });
    return JSON.parse(
      JSON.stringify(places),
      (_, value) =>
        typeof value === "string" && value.startsWith("C:")
          ? this.at(value.slice(2).replaceAll("\\", "/"))
          : value,
    );
  }

  [Symbol.dispose](): void {
    Deno.removeSync(this.root, { recursive: true });
  }
}

/** For a test that makes symbolic links, which Windows allows only with a privilege. */
export const WITH_LINKS = { ignore: Deno.build.os === "windows" };
