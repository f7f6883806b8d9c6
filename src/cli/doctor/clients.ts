import { Buffer } from "node:buffer";
import { isAbsolute, relative } from "node:path";
import { isInUse } from "../../base/disk.ts";
import { messageOf } from "../../base/errors.ts";
import { diskFile, exists } from "../../base/files.ts";
import { tryParse } from "../../base/json.ts";
import { REPLACED_SERVERS } from "../../bridge/compat/replaced.ts";
import type { Environment } from "../../config/environment.ts";
import { readConfig, settingsFromFlags, settingsFromVariables } from "../../config/settings.ts";
import { HOST_NAMES, HOSTS } from "../../hosts/hosts.ts";
import { parseInvocation } from "../arguments.ts";
import { clientFiles, CLIENTS } from "../install/clients.ts";
import {
  isTurnedOff,
  type Launch,
  launchIn,
  serversIn,
  startsHeadless,
  startsServerItself,
  variablesIn,
} from "../install/entry.ts";
import { matchesMachine, splitArguments } from "../install/launch_arguments.ts";
import type { ClientPlace, Places } from "../install/places.ts";
import { readClientFile } from "../install/registration.ts";
import { fault, type Finding, ok, warning } from "./finding.ts";

/** With `othersUnseen`, the client that is in use may be one whose file could not be looked at. */
export function checkClients(places: Places, home: string, { othersUnseen = false } = {}): Finding[] {
  const files = clientFiles(places);
  if (othersUnseen) return files.flatMap((place) => checkFile(place, home, warning));
  if (files.length === 0) {
    return [
      warning(
        "client",
        "No AI client was found",
        'Run "cadbridge install --client NAME" for the one you use.',
      ),
    ];
  }

  // One client that works is a whole chain, so the others need not use cadbridge.
  const strict = files.flatMap((place) => checkFile(place, home, fault));
  return strict.some(({ status }) => status === "ok")
    ? files.flatMap((place) => checkFile(place, home, warning))
    : strict;
}

/** Whether some client starts hosts of its own, so that none need be running now. */
export function someClientIsHeadless(places: Places): boolean {
  return clientFiles(places).some(({ client, file }) => {
    try {
      return splitArguments(launchIn(CLIENTS[client], readClientFile(file))?.args ?? []).headless;
    } catch {
      // The client check names that fault.
      return false;
    }
  });
}

function checkFile(place: ClientPlace, home: string, unused: typeof fault): Finding[] {
  const client = CLIENTS[place.client];
  const subject = `${client.title} (${place.file})`;
  const reinstall = `Run "cadbridge install --client ${place.client}", then restart ${client.title}.`;
  try {
    const text = readClientFile(place.file);
    const launch = launchIn(client, text);
    if (!launch) return [unused("client", `${subject} has no cadbridge entry`, reinstall)];
    if (isTurnedOff(client, text)) {
      return [
        unused(
          "client",
          `${subject} has cadbridge turned off`,
          `Turn it on in ${client.title}'s list of MCP servers.`,
        ),
      ];
    }
    if (client.plainJson && tryParse(Buffer.from(diskFile(place.file).read()).toString()) === undefined) {
      return [
        fault(
          "client",
          `${subject} is not plain JSON`,
          "Remove its comments and trailing commas, and save it as UTF-8 without a BOM.",
        ),
      ];
    }
    if (launch.home && relative(launch.home, home) !== "") {
      const next = "Set CADBRIDGE_HOME to one folder in that entry, for your CAD program, and for doctor.";
      return [unused("client", `${subject} looks for hosts in ${launch.home}, not in ${home}`, next)];
    }
    const rivals = Object.entries(serversIn(client, text))
      .filter((server) => server[0] !== "cadbridge" && REPLACED_SERVERS.test(JSON.stringify(server)))
      .map(([name]) =>
        warning(
          "clash",
          `${subject} also starts "${name}", whose tools have the same names`,
          `Remove "${name}" from that file.`,
        )
      );
    const overruled = overrulesConfig(launch, home)
      ? [warning("settings", `${subject} passes --tools, which overrules "tools" in config.jsonc`, reinstall)]
      : [];
    return [checkLaunch(subject, launch, variablesIn(client, text), reinstall), ...overruled, ...rivals];
  } catch (error) {
    if (isInUse(error)) {
      const next = `Close ${client.title} and any editor that has the file open, then run this again.`;
      return [unused("client", `${subject} is locked by another program`, next)];
    }
    return [
      fault("client", `${subject} cannot be read: ${messageOf(error)}`, `Correct that file. ${reinstall}`),
    ];
  }
}

/** Reads the entry as the server will, since a client shows little of why a server did not start. */
function checkLaunch(subject: string, launch: Launch, variables: Environment, reinstall: string): Finding {
  const { command, args } = launch;
  if (command === "" || (isAbsolute(command) && !exists(command))) {
    return fault("client", `${subject} starts "${command}", which does not exist`, reinstall);
  }
  const badArgument = startsServerItself(launch) ? failureOf(() => checkArguments(launch)) : undefined;
  if (badArgument) {
    return fault(
      "client",
      `${subject} passes a bad argument: ${badArgument}`,
      'Correct "args" in that file.',
    );
  }
  const badVariable = failureOf(() => settingsFromVariables(variables));
  return badVariable
    ? fault("client", `${subject} sets a bad variable: ${badVariable}`, 'Correct "env" in that file.')
    : ok("client", `${subject} starts ${[command, ...args].join(" ")}`);
}

function checkArguments(launch: Launch): void {
  const args = startsHeadless(launch) ? launchedServerArguments(launch.args) : [...launch.args];
  const { command, flags } = parseInvocation(args);
  if (command !== "serve") throw new Error(`"${command}" does not start the server`);
  settingsFromFlags(flags);
}

/** What cadbridge-headless passes on. Throws for what it would refuse itself. */
function launchedServerArguments(args: readonly string[]): string[] {
  const { headless, file, forServer } = splitArguments(args);
  if (!headless) throw new Error("cadbridge-headless needs --mcp first");
  if (file !== undefined && !HOST_NAMES.some((host) => HOSTS[host].headless.fileName.test(file))) {
    throw new Error(`"${file}" is neither a Rhino model nor a LandXML file`);
  }
  return ["serve", ...forServer];
}

/** Whether a toolset that install chose for this machine hides the one that the user has since configured. */
function overrulesConfig({ args }: Launch, home: string): boolean {
  try {
    return args.some(matchesMachine) && readConfig(home).tools !== undefined;
  } catch {
    // The settings check names that mistake.
    return false;
  }
}

function failureOf(check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
