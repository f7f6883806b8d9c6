import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../base/json.ts";
import type { Client } from "./clients.ts";
import type { KeyPath, Value } from "./formats/format.ts";

export const SERVER_NAME = "cadbridge";

/** How a client starts the server. */
export interface Launch {
  command: string;
  args: readonly string[];
  /** CADBRIDGE_HOME, when it is not the default: clients do not pass on a shell's variables. */
  home?: string | undefined;
}

export function serversIn(client: Client, text: string): Record<string, unknown> {
  const root = client.format.parse(text);
  if (!isObject(root)) throw new Error("its content is not an object");
  const { [client.key]: servers = {} } = root;
  if (!isObject(servers)) throw new Error(`"${client.key}" is not an object`);
  return servers;
}

export function launchIn(client: Client, text: string): Launch | undefined {
  const entry = serversIn(client, text)[SERVER_NAME];
  if (entry === undefined) return undefined;
  const { command = "", args = [], env = {} } = isObject(entry) ? entry : { command: null };
  if (typeof command !== "string" || !Array.isArray(args) || !isObject(env)) {
    throw new Error(`"${SERVER_NAME}" is not a server entry with a command, args and env`);
  }
  const home = env.CADBRIDGE_HOME;
  return { command, args: args.map(String), home: typeof home === "string" ? home : undefined };
}

/** False for a wrapper, such as `cmd /c`, whose arguments are not the server's. */
export function startsServerItself({ command }: Launch): boolean {
  return /(^|[\\/])cadbridge[^\\/]*$/i.test(command);
}

export function startsHeadless({ command }: Launch): boolean {
  return /(^|[\\/])cadbridge-headless[^\\/]*$/i.test(command);
}

/** The variables that the entry sets, without those that the client fills in. */
export function variablesIn(client: Client, text: string): Record<string, string> {
  const entry = serversIn(client, text)[SERVER_NAME];
  const variables = Object.entries(isObject(entry) && isObject(entry.env) ? entry.env : {});
  return Object.fromEntries(
    variables.map(([name, value]) => [name, String(value)] as const).filter(([, value]) =>
      !value.includes("$")
    ),
  );
}

export function isTurnedOff(client: Client, text: string): boolean {
  const entry = serversIn(client, text)[SERVER_NAME];
  return isObject(entry) && (entry.disabled === true || entry.enabled === false);
}

/** Sets only the keys that differ, so that whatever the user added to the entry stays. */
export function withEntry(client: Client, text: string, launch: Launch): string {
  const entry = serversIn(client, text)[SERVER_NAME];
  const wanted: [KeyPath, Value | undefined][] = [
    [["type"], client.typed && "stdio"],
    [["command"], launch.command],
    [["args"], launch.args],
    [["env", "CADBRIDGE_HOME"], launch.home],
  ];
  let edited = text;
  for (const [path, value] of wanted) {
    const present = path.reduce((object, key) => isObject(object) ? object[key] : undefined, entry);
    if (value === undefined || isDeepStrictEqual(present, value)) continue;
    edited = client.format.set(edited, [client.key, SERVER_NAME, ...path], value);
  }
  return checked(client, text, edited, launchIn(client, edited)?.command === launch.command);
}

export function withoutEntry(client: Client, text: string): string {
  const edited = client.format.remove(text, [client.key, SERVER_NAME]);
  return checked(client, text, edited, !(SERVER_NAME in serversIn(client, edited)));
}

/** No edit is trusted until the result has been read back and all else in it found unchanged. */
function checked(client: Client, before: string, after: string, done: boolean): string {
  const allElse = (text: string) => {
    const { [SERVER_NAME]: _, ...others } = serversIn(client, text);
    return Object.assign({}, client.format.parse(text), { [client.key]: others });
  };
  if (done && isDeepStrictEqual(allElse(before), allElse(after))) return after;
  throw new Error(`"${SERVER_NAME}" cannot be edited without touching other entries`);
}
