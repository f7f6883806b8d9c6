// Our plugins enforce the machine's policy themselves. The server does too, for the sake of other projects' plugins.
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import type { CodeKind, ContractSummary } from "../contracts/contract.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { folderHolds } from "./confinement.ts";
import type { Settings } from "./settings.ts";

const CODE = {
  csharp: { name: "C#", policyKey: "allowCSharp", setting: "enableCsharp" },
  python: { name: "Python", policyKey: "allowPython", setting: "enablePython" },
  macro: { name: "Rhino commands", policyKey: "allowRunCommand", setting: "enableRunCommand" },
} as const;

export interface SkillFacts {
  name: string;
  origin: "shipped" | "user";
  requiresWrite: boolean;
  usesFiles: boolean;
}

/** Whether a command is offered at all. */
export function allowsTool(contract: ContractSummary, settings: Settings): boolean {
  return ruleAgainst(contract, settings) === undefined;
}

export function allowsOwnSkills(settings: Settings): boolean {
  return limitOnCode(settings) === undefined;
}

/** Throws if a call or a batch step is not allowed. */
export function enforcePolicy(
  { contract, args, settings }: { contract: ContractSummary; args: JsonObject; settings: Settings },
): void {
  const { name, host } = contract;
  const rule = ruleAgainst(contract, settings);
  if (rule) throw denied(`${rule}, so ${name} is refused.`, settings);
  const off = HOSTS[host].obeysCodeSettings && codeRunBy(contract).find(({ setting }) => !settings[setting]);
  if (off) throw new CallError("POLICY_DENIED", `The setting ${off.setting} is off, so ${name} is refused.`);
  if (!takesSkills(contract)) return;

  const limit = limitOnCode(settings);
  if (limit && args.code !== undefined) {
    throw denied(
      `${limit}, so free-form code is refused. Find a shipped skill with ${host}_skills and give it as "skill".`,
      settings,
    );
  }
  if (args.backupDirectory !== undefined) requirePath(args.backupDirectory, settings);
  // Our Rhino plugin, the only one that can leave the drawing unnamed, checks the path itself.
  if (args.saveDrawing && isObject(args.expectedDrawing)) {
    requirePath(args.expectedDrawing.databaseFilename, settings);
  }
}

/** Throws if the skill that a call names may not run. */
export function enforceSkillPolicy(
  { name, origin, requiresWrite, usesFiles }: SkillFacts,
  settings: Settings,
): void {
  const { policy } = settings;
  const rule = (origin !== "shipped" && limitOnCode(settings)) ||
    // A skill that leaves the document alone may still write a file, as plotting does.
    ((requiresWrite || usesFiles) && limitOnWrites(settings)) ||
    (usesFiles && policy.folders && CONFINED);
  if (rule) {
    throw denied(
      `${rule}, so the ${origin === "user" ? "user's own " : ""}skill ${name} is refused.`,
      settings,
    );
  }
}

/** Throws unless a call, even a query, may write this file. */
export function enforceFileWrite(option: string, path: unknown, settings: Settings): void {
  const rule = limitOnWrites(settings);
  if (rule) throw denied(`${rule}, so ${option} is refused.`, settings);
  requirePath(path, settings);
}

const CONFINED = "This machine's policy confines files to listed folders";

function takesSkills({ local }: ContractSummary): boolean {
  return local === "script";
}

/** A Grasshopper script or definition may be in either language. */
function codeRunBy({ runs, toolsets }: ContractSummary): (typeof CODE)[CodeKind][] {
  return !runs ? [] : toolsets[0] === "grasshopper" ? [CODE.csharp, CODE.python] : [CODE[runs]];
}

function ruleAgainst(contract: ContractSummary, settings: Settings): string | undefined {
  const { effect, runs, local } = contract;
  // A batch is judged by its steps.
  if (local === "batch") return undefined;
  const readOnly = effect === "read" ? undefined : limitOnWrites(settings);
  if (readOnly || !runs) return readOnly;
  const off = codeRunBy(contract).find(({ policyKey }) => settings.policy[policyKey] === false);
  if (off) return `This machine's policy turns off ${off.name}`;
  return takesSkills(contract) ? undefined : limitOnCode(settings);
}

function limitOnWrites({ policy, readOnly }: Settings): string | undefined {
  if (policy.readOnly) return "This machine's policy is read-only";
  return readOnly ? "cadbridge is read-only here (--read-only, or readOnly in config.jsonc)" : undefined;
}

// Free-form code can do anything, so every limit on what is done also turns it off.
function limitOnCode(settings: Settings): string | undefined {
  const { folders, shippedSkillsOnly } = settings.policy;
  const shippedOnly = shippedSkillsOnly ? "This machine's policy allows shipped skills only" : undefined;
  return limitOnWrites(settings) ?? (folders ? CONFINED : shippedOnly);
}

function requirePath(path: unknown, settings: Settings): void {
  const { folders } = settings.policy;
  if (!folders || (typeof path === "string" && folders.some((folder) => folderHolds(folder, path)))) return;
  throw denied(`${CONFINED} (${folders.join(", ")}), and ${quote(path, 260)} is or leads outside.`, settings);
}

function denied(message: string, { policy: { fault } }: Settings): CallError {
  return new CallError(
    "POLICY_DENIED",
    fault ? `${message} Ask an administrator to correct the policy: ${fault}` : message,
  );
}
