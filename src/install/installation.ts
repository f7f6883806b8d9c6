import { dirname, join } from "node:path";
import { clientFiles } from "./clients.ts";
import type { Launch } from "./entry.ts";
import {
  diskFile,
  exists,
  holdsFile,
  namesIn,
  readTree,
  removeWhole,
  replaceFile,
  replaceProgram,
} from "./files.ts";
import { launchArguments } from "./launch_arguments.ts";
import { COMPANIONS, companionsOf, installFolder, type Package, PLUGIN_FOLDERS } from "./package.ts";
import { type ClientName, executableName, type Places } from "./places.ts";
import { type CadProgram, cadPrograms, planPlugin, planTree } from "./plugins.ts";
import { registerStep, unregisterStep } from "./registration.ts";
import { type Change, runSteps, type Step, type StepReport } from "./step.ts";

export interface Target {
  places: Places;
  home: string;
  /** Empty for every client that is found. */
  clients: readonly ClientName[];
  dryRun: boolean;
}

export interface InstallOptions extends Target {
  /** Whether `home` comes from CADBRIDGE_HOME. */
  homeIsMoved?: boolean;
  /** Whether config.jsonc chooses toolsets, which an argument would overrule. */
  toolsAreConfigured?: boolean;
  tools?: string | undefined;
  readOnly?: boolean | undefined;
}

const CLOSE_CLIENTS = "Close your AI clients and the headless host, then run this again.";

export function installedExecutable(home: string): string {
  return join(installFolder(home), executableName(Deno.build.os));
}

export function install(source: Package, options: InstallOptions): StepReport {
  const { places, home, clients } = options;
  const copy = runSteps([programStep(source, home)], options);
  if (copy.failed) return copy;

  const programs = cadPrograms(places).filter(({ found }) => found);
  const found = options.toolsAreConfigured ? [] : programs.map(({ cad }) => cad);
  const launchFor = (present?: Launch): Launch => ({
    command: installedExecutable(home),
    args: launchArguments(present?.args ?? [], { ...options, found }),
    home: options.homeIsMoved ? home : undefined,
  });
  const files = clientFiles(places, clients);
  const rest = runSteps([
    ...programs.map((program) => pluginStep(program, source)),
    ...files.map((file) => registerStep(file, launchFor)),
  ], options);

  const lines = [...copy.lines, ...rest.lines];
  if (programs.length === 0) {
    lines.push("Found no Rhino 8 or Civil 3D 2025-2027. If you have one, start it once and run this again.");
  }
  if (files.length === 0) {
    const { command, args } = launchFor();
    lines.push(
      `Found no AI client. Name one with --client, or give yours this server: ${
        JSON.stringify({ command, args })
      }`,
    );
  }
  return { lines, changed: copy.changed || rest.changed, failed: rest.failed };
}

/** With clients named, only their entries go. Settings, skills, the journal and backups always stay. */
export function uninstall(target: Target): StepReport {
  const { places, home, clients } = target;
  const entries = clientFiles(places, clients).map(unregisterStep);
  if (clients.length > 0) return runSteps(entries, target);

  const plugins = cadPrograms(places).filter(({ folder }) => exists(folder)).map((program): Step => ({
    ...describePlugin(program),
    plan: () => ({ kind: "remove", apply: () => removeWhole(program.folder) }),
  }));
  return runSteps([...entries, ...plugins, removeProgramStep(home)], target);
}

function programStep(source: Package, home: string): Step {
  const folder = installFolder(home);
  const planCompanion = (name: string): Change | undefined => {
    const [from, to] = [join(dirname(source.executable), name), join(folder, name)];
    if (Deno.statSync(from).isDirectory) return planTree(to, readTree(from));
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
          stale.filter(exists).forEach(removeWhole);
          replaceProgram(installedExecutable(home), executable);
        },
      };
    },
  };
}

function removeProgramStep(home: string): Step {
  const folder = installFolder(home);
  const ours = [...COMPANIONS.map((name) => join(folder, name)), installedExecutable(home)];
  const apply = () => {
    ours.filter(exists).forEach((path) => Deno.removeSync(path, { recursive: true }));
    if (namesIn(folder).length === 0) Deno.removeSync(folder);
  };
  return {
    subject: "cadbridge",
    path: installedExecutable(home),
    remedy: `Windows keeps a program that is running. Close your AI clients, then delete ${folder}.`,
    plan: () => exists(installedExecutable(home)) ? { kind: "remove", apply } : undefined,
  };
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
