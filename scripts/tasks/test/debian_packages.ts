import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../../../src/base/files.ts";
import { attempt, run } from "../../lib/run.ts";

const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

/** Unpacks packages of any Debian release into a folder, from this machine's mirror. Nothing is installed, so it needs no root. */
export async function unpackDebianPackages(
  suite: string,
  packages: string[],
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const work = join(folder, "apt");
  Deno.mkdirSync(join(work, "lists/partial"), { recursive: true });
  const source = `deb [arch=amd64 signed-by=${KEYRING}] ${await debianMirror()} ${suite} main\n`;
  Deno.writeTextFileSync(join(work, "sources.list"), source);
  Deno.writeTextFileSync(join(work, "status"), "");
  const settings = [
    `Dir::Etc::SourceList=${work}/sources.list`,
    "Dir::Etc::SourceParts=-",
    `Dir::State::Lists=${work}/lists`,
    `Dir::State::Status=${work}/status`,
    `Dir::Cache=${work}`,
    "Acquire::Languages=none",
    "Acquire::Retries=3",
    "APT::Update::Error-Mode=any",
  ].flatMap((setting) => ["-o", setting]);
  await run("apt-get", [...settings, "update"], { signal });
  await run("apt-get", [...settings, "download", ...packages], { cwd: work, signal });
  for (const archive of namesIn(work).filter((name) => name.endsWith(".deb"))) {
    await run("dpkg-deb", ["--extract", join(work, archive), folder], { signal });
  }
  rmSync(work, { recursive: true });
}

/** The source that offers the main component of this machine's own release. */
async function debianMirror(): Promise<string> {
  const system = existsSync("/etc/os-release") ? Deno.readTextFileSync("/etc/os-release") : "";
  const release = /^ID=debian$/m.test(system) && /^VERSION_CODENAME=(\w+)$/m.exec(system)?.[1];
  const sources = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
  const { stdout } = await attempt("apt-get", [...sources, `Release: ${release}`, "Component: main"]);
  const [mirror] = stdout.split("\n");
  if (release && mirror) return mirror;
  throw new Error("Cannot fetch Wine: that needs Debian, with its mirror among apt's sources");
}
