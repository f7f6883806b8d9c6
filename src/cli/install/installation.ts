import { dirname, join } from "node:path";
import { diskAt } from "../../base/disk.ts";
import {
  diskFile,
  exists,
  holdsFile,
  isSetAside,
  namesIn,
  readTree,
  removeWhole,
  replaceFile,
  replaceProgram,
  statOf,
} from "../../base/files.ts";
import { clientFiles } from "./clients.ts";
import type { Launch } from "./entry.ts";
import { headlessArguments, launchArguments, splitArguments } from "./launch_arguments.ts";
import {
  COMPANIONS,
  companionsOf,
  headlessIn,
  installFolder,
  type Package,
  PLUGIN_FOLDERS,
  RELEASE_NOTE,
} from "./package.ts";
import { type ClientName, executableName, type Places } from "./places.ts";
import { type CadProgram, cadPrograms, planPlugin, planTree } from "./plugins.ts";
import { registerStep, unregisterStep } from "./registration.ts";
import { type Change, Obstacle, runSteps, type Step, type StepReport, thenRun } from "./step.ts";

export interface Target {
  places: Places;
  home: string;
  /** Empty for every client that is found. */
  clients: readonly ClientName[];
  dryRun: boolean;
  /** Whether the installed headless host is what runs this command, and so cannot be removed. */
  underInstalledHost?: boolean;
}

export interface InstallOptions extends Target {
  /** Whether `home` comes from CADBRIDGE_HOME. */
  homeIsMoved?: boolean;
  /** Whether config.jsonc chooses toolsets, which an argument would overrule. */
  toolsAreConfigured?: boolean;
  tools?: string | undefined;
  readOnly?: boolean | undefined;
  /** Registers `cadbridge-headless --mcp`, whatever is found. */
  headless?: boolean | undefined;
}

const CLOSE_CLIENTS = "Close your AI clients and the headless host, then run this again.";

export function installedExecutable(home: string): string {
  return join(installFolder(home), executableName(Deno.build.os));
}

export function install(source: Package, options: InstallOptions): StepReport {
  const { places, home, clients } = options;
  const hasHeadless = exists(headlessIn(dirname(source.executable)));
  if (options.headless && !hasHeadless) {
    const lines = ["This package has no headless host. Unpack the whole zip, and run install from there."];
    return { lines, changed: false, failed: true };
  }
  const copy = runSteps([programStep(source, home)], options);
  if (copy.failed) return copy;

  const programs = cadPrograms(places).filter(({ found }) => found);
  const launchFor = (present?: Launch) => chooseLaunch(present, programs, hasHeadless, options);
  const files = clientFiles(places, clients);
  const report = thenRun(copy, [
    ...programs.map((program) => pluginStep(program, source)),
    ...files.map((file) => registerStep(file, launchFor)),
  ], options);

  const { lines } = report;
  if (programs.length === 0) {
    lines.push("Found no Rhino 8 or Civil 3D 2025-2027. If you have one, start it once and run this again.");
    if (hasHeadless && !options.headless) {
      lines.push(
        "New entries work on .3dm and LandXML files without them. --headless makes older ones do so too.",
      );
    }
  }
  if (files.length === 0) {
    const { command, args } = launchFor();
    lines.push(
      `Found no AI client. Name one with --client, or give yours this server: ${
        JSON.stringify({ command, args })
      }`,
    );
  }
  return report;
}

function chooseLaunch(
  present: Launch | undefined,
  programs: readonly CadProgram[],
  hasHeadless: boolean,
  options: InstallOptions,
): Launch {
  const { file, forServer, headless: wasHeadless } = splitArguments(present?.args ?? []);
  // An entry for a live program stays one, since that program may only be where it is not found.
  const suitsMachine = programs.length === 0 && (present === undefined || wasHeadless);
  const headless = hasHeadless && (options.headless || suitsMachine || file !== undefined);
  const found = options.toolsAreConfigured || headless ? [] : programs.map(({ cad }) => cad);
  const args = launchArguments(forServer, { ...options, found });
  const { home, homeIsMoved } = options;
  return {
    command: headless ? headlessIn(installFolder(home)) : installedExecutable(home),
    args: headless ? headlessArguments(file, args) : args,
    home: homeIsMoved ? home : undefined,
  };
}

/** With clients named, only their entries go. Settings, skills, the journal and backups always stay. */
export function uninstall(target: Target): StepReport {
  const { places, home, clients } = target;
  const installed = clients.length > 0
    ? undefined
    : [installedExecutable(home), headlessIn(installFolder(home))];
  const entries = clientFiles(places, clients).map((file) => unregisterStep(file, installed));
  if (clients.length > 0) return runSteps(entries, target);

  const plugins = cadPrograms(places).filter(({ folder }) => exists(folder)).map((program): Step => ({
    ...describePlugin(program),
    plan: () => ({ kind: "remove", apply: () => removeWhole(program.folder) }),
  }));
  // After a failure the program stays, since it is what the user must run again.
  return thenRun(runSteps([...entries, ...plugins], target), removeProgramSteps(target), target);
}

function programStep(source: Package, home: string): Step {
  const folder = installFolder(home);
  const planCompanion = (name: string): Change | undefined => {
    const [from, to] = [join(dirname(source.executable), name), join(folder, name)];
    if (statOf(from)?.isDirectory) return planTree(to, readTree(from));
    const file = diskFile(from);
    return holdsFile(to, file)
      ? undefined
      : { kind: "write", apply: () => replaceFile(to, file.read(), 0o644) };
  };
  return {
    subject: `cadbridge ${source.version}`,
    path: installedExecutable(home),
    remedy: CLOSE_CLIENTS,
    plan() {
      const foreign = isInstalled(home) ? undefined : companionPaths(home).find(exists);
      if (foreign) {
        throw new Obstacle(
          `${foreign} would be replaced, and is not part of an installed cadbridge`,
          "Move it away, or set CADBRIDGE_HOME to a folder of its own, then run this again.",
        );
      }
      const executable = diskFile(source.executable);
      const current = holdsFile(installedExecutable(home), executable);
      const companions = companionsOf(source);
      const changes = companions.flatMap((name) => planCompanion(name) ?? []);
      if (current && changes.length === 0) return undefined;
      return {
        kind: "write",
        apply() {
          changes.forEach((change) => change.apply());
          if (current) return;
          // An earlier version's plugins must not pass for this one's.
          const stale = COMPANIONS.filter((name) => !companions.includes(name)).map((name) =>
            join(folder, name)
          );
          removeWhole(...stale.filter(exists));
          replaceProgram(installedExecutable(home), executable);
        },
      };
    },
  };
}

function removeProgramSteps({ home, underInstalledHost }: Target): Step[] {
  if (!isInstalled(home)) return [];
  const folder = installFolder(home);
  const parts = [...companionPaths(home), installedExecutable(home)].filter(exists);
  const removal: Change = {
    kind: "remove",
    apply() {
      removeWhole(...parts);
      if (namesIn(folder).length === 0) diskAt(folder).remove(folder);
    },
    remark() {
      const running = namesIn(folder).filter(isSetAside).join(", ");
      return running &&
        `Windows keeps a program that is running: close your AI clients, then delete ${running} there`;
    },
  };
  const running = { kept: "it is running this command; delete that folder to finish" };
  return [{
    subject: "cadbridge",
    path: folder,
    remedy: CLOSE_CLIENTS,
    plan: () => underInstalledHost ? running : removal,
  }];
}

/** The note vouches for the folder when a virus scanner has taken the executable. */
function isInstalled(home: string): boolean {
  return exists(installedExecutable(home)) || exists(join(installFolder(home), RELEASE_NOTE));
}

function companionPaths(home: string): string[] {
  return COMPANIONS.map((name) => join(installFolder(home), name));
}

function pluginStep(program: CadProgram, { executable, version }: Package): Step {
  const source = join(dirname(executable), PLUGIN_FOLDERS[program.cad]);
  if (exists(source)) return { ...describePlugin(program), plan: () => planPlugin(program, source, version) };
  return {
    ...describePlugin(program),
    remedy: "Unpack the whole zip of a release, not a development package, and run install from there.",
    plan() {
      throw new Error(`this package has no ${PLUGIN_FOLDERS[program.cad]} folder`);
    },
  };
}

function describePlugin({ product, folder }: CadProgram): Omit<Step, "plan"> {
  return { subject: `${product} plugin`, path: folder, remedy: `Close ${product}, then run this again.` };
}
