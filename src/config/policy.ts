// The same file, read by the same rules, as in plugin/Core/Policy.
import { dirname } from "node:path";
import schema from "../../contracts/policy.schema.json" with { type: "json" };
import { quote } from "../base/json.ts";
import { isFullPath } from "./confinement.ts";
import { findSettingsFile, isLink, parseSettings, readIfPresent } from "./jsonc_file.ts";
import { UsageError } from "./values.ts";

/** What this machine's administrators allow. contracts/policy.schema.json describes each key. */
export interface Policy {
  readOnly?: boolean;
  allowCSharp?: boolean;
  allowPython?: boolean;
  allowRunCommand?: boolean;
  shippedSkillsOnly?: boolean;
  folders?: string[];
  /** Why the file could not be used, if it could not. */
  fault?: string;
}

/** Literal, so that no variable moves it; not in ProgramData, where any user can create a folder. */
export function policyPath(os: string = Deno.build.os): string {
  if (os === "windows") return "C:\\Program Files\\cadbridge\\policy.jsonc";
  return `${os === "darwin" ? "/Library/Application Support" : "/etc"}/cadbridge/policy.jsonc`;
}

/** Anything in the file that is not understood gives the strictest reading. */
export function readPolicy(usualPath: string): Policy {
  try {
    const path = findSettingsFile(usualPath);
    const text = readIfPresent(path);
    if (text === undefined && !isLink(path) && !isLink(dirname(path))) return {};
    if (text === undefined) throw new UsageError(`Cannot read ${path}: a link to it leads nowhere`);
    const policy: Policy | undefined = parseSettings(path, text, schema.properties);
    if (!policy) throw new UsageError(`${path} is empty`);
    const partial = policy.folders?.find((folder) => !isFullPath(folder));
    if (partial === undefined) return policy;
    throw new UsageError(`${path}: ${quote(partial)} in "folders" is not a full path`);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { readOnly: true, folders: [], fault: error.message };
  }
}
