import { CallError } from "../../base/errors.ts";
import { type JsonObject, quote } from "../../base/json.ts";
import { didYouMean } from "../../base/names.ts";
import { enforceSkillPolicy } from "../../config/enforce.ts";
import type { Settings } from "../../config/settings.ts";
import { dropBlanks } from "../../contracts/blanks.ts";
import type { Schema } from "../../contracts/contract.ts";
import { whereSchema } from "../../contracts/where.ts";
import { type Host, HOSTS } from "../../hosts/hosts.ts";
import { findSkill } from "./catalogue.ts";
import { splitCsvOptions } from "./csv_options.ts";
import { spliceLiterals } from "./literals.ts";
import { refuseEmptyThatMayMeanAll, refuseOutsizeNumbers } from "./risky_values.ts";
import type { Skill } from "./skill.ts";
import { checkValue, type Value } from "./values.ts";

const OUR_TABLE_API = /\bCadBridge\.Core\.|= Read(Points|Table)\(/;

export interface SkillCall {
  host: Host;
  skill: string;
  params?: JsonObject | undefined;
  readOnly: boolean;
}

export interface BoundSkill {
  skill: Skill;
  /** The template, the same whatever the values are. */
  code: string;
  parameterNames: string[];
  /** Only the values that were given. The others keep the template's defaults. */
  parameters: Record<string, Value>;
  /** Where to write the table that it returns. */
  csv: JsonObject | undefined;
  /** The template with the values written in, for another project's plugin. */
  codeWithLiterals(): string;
}

/** @throws {CallError} if the skill may not run, or a value is missing, unknown or of the wrong type. */
export function bindSkill(
  settings: Settings,
  { host, skill: name, params = {}, readOnly }: SkillCall,
): BoundSkill {
  const skill = findSkill(settings, host, name);
  enforceSkillPolicy(skill, settings);
  if (skill.obstacle) {
    throw invalid(
      `${skill.name} cannot run by name: ${skill.obstacle}. Get it, adapt it and send it as code.`,
    );
  }
  if (readOnly && skill.requiresWrite) {
    throw invalid(`${skill.name} changes the document, so a query cannot run it. Use ${host}_execute.`);
  }
  const parameterNames = skill.parameters.map((parameter) => parameter.name);
  const { csv, values } = splitCsvOptions(params, parameterNames, settings);
  refuseEmptyThatMayMeanAll(skill, values);
  const parameters = checkValues(skill, values);
  refuseOutsizeNumbers(skill, parameters);
  return {
    skill,
    code: skill.code,
    parameterNames,
    csv,
    parameters,
    codeWithLiterals() {
      if (!OUR_TABLE_API.test(skill.code)) return spliceLiterals(skill.code, skill.parameters, parameters);
      throw new CallError(
        "PLUGIN_UPDATE_REQUIRED",
        `${skill.name} needs the cadbridge plugin. Run "cadbridge install" and restart ${
          HOSTS[host].product
        }.`,
      );
    },
  };
}

function checkValues(skill: Skill, params: JsonObject): Record<string, Value> {
  dropBlanks(params, schemaOfBlanks(skill), "params.");
  const names = skill.parameters.map(({ name }) => name);
  const unknown = Object.keys(params).find((key) => !names.includes(key));
  if (unknown !== undefined) {
    const advice = didYouMean(unknown, [...names, "csvPath"]);
    throw invalid(
      `${skill.name} has no parameter ${quote(unknown)}.${advice} It takes ${names.join(", ") || "none"}.`,
    );
  }

  const given = new Map(Object.entries(params));
  const missing = skill.parameters.filter(({ name, required }) => required && !given.has(name));
  if (missing.length > 0) {
    throw invalid(
      `${skill.name} needs ${missing.map(({ name, type }) => `params.${name} (${type})`).join(", ")}.`,
    );
  }
  return Object.fromEntries(
    skill.parameters.flatMap(({ name, declaration }) =>
      declaration && given.has(name)
        ? [[name, checkValue(declaration.type, given.get(name), `params.${name}`)]]
        : []
    ),
  );
}

/** As much of a schema as decides what a blank means. */
function schemaOfBlanks({ parameters, origin, requiresWrite, usesFiles }: Skill): Schema {
  // The user's own skill may have targets as its default and not be marked so.
  const mayHideTargets = origin === "user" && (requiresWrite || usesFiles);
  const options = parameters.map(({ name, targets, declaration }): [string, Schema] => {
    if (declaration?.type.kind === "where") return [name, { ...whereSchema(), "x-targets": true }];
    const isList = declaration?.type.kind !== "scalar";
    const keepsEmptyList = isList && mayHideTargets && !targets;
    return [name, {
      ...(isList && { type: "array" }),
      ...(keepsEmptyList && { "x-blank": "value" }),
      "x-targets": targets,
    }];
  });
  const clearFlags = parameters.filter(({ targets }) => !targets)
    .map(({ name }): [string, Schema] => [`clear_${name}`, { "x-clears": name }]);
  return {
    properties: Object.fromEntries([...clearFlags, ...options]),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function invalid(message: string): CallError {
  return new CallError("INVALID_INPUT", message);
}
