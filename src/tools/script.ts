// The query and execute tools of both hosts: C# written for the task, or a skill run by name.
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import type { ToolCall, WireRequest } from "../calls/tool.ts";
import type { Settings } from "../config/settings.ts";
import { needsLive } from "../hosts/hosts.ts";

export async function toRequest({ contract, args, settings }: ToolCall): Promise<WireRequest> {
  const { code, skill, params, instanceId, ...options } = args;
  if ((code === undefined) === (skill === undefined)) {
    throw new CallError("INVALID_INPUT", "Give exactly one of code and skill.");
  }
  const readOnly = contract.effect === "read";
  const route = {
    method: "executeCode",
    instanceId: typeof instanceId === "string" ? instanceId.toLowerCase() : undefined,
  };
  if (typeof skill !== "string") {
    const csv = isObject(params) ? await csvOptionsOfCode(params, settings) : undefined;
    const whole = String(code).includes("// include: ")
      ? (await import("../knowledge/skills/includes.ts")).withHelpers(
        String(code),
        contract.host,
        settings.home,
      )
      : code;
    return { ...route, params: { ...options, readOnly, code: whole, ...csv && { csv } } };
  }

  const { bindSkill } = await import("../knowledge/skills/bind.ts");
  const bound = bindSkill(settings, {
    host: contract.host,
    skill,
    params: isObject(params) ? params : undefined,
    readOnly: readOnly && options.checkOnly !== true,
  });
  const { skill: found, code: template, parameterNames, parameters, csv, codeWithLiterals } = bound;
  const { idParametersOf } = await import("../knowledge/skills/references.ts");
  const idParameters = idParametersOf(found.parameters, parameters);
  // A query gets this far with a writing skill only to check it, and that must be by the rules for a write.
  const asSent = { readOnly: readOnly && !found.requiresWrite, ...csv && { csv } };
  const shared = { ...readOnly ? {} : { description: skill }, ...options, ...asSent };
  return {
    ...route,
    params: { ...shared, code: template, parameterNames, parameters, ...idParameters && { idParameters } },
    literalParams: () => ({ ...shared, code: codeWithLiterals() }),
    ifHeadless: found.requiresLive ? needsLive(contract.host, `The skill ${found.name}`) : undefined,
  };
}

async function csvOptionsOfCode(params: JsonObject, settings: Settings): Promise<JsonObject | undefined> {
  const { splitCsvOptions } = await import("../knowledge/skills/csv_options.ts");
  const { csv, values } = splitCsvOptions(params, [], settings);
  if (Object.keys(values).length === 0) return csv;
  throw new CallError(
    "INVALID_INPUT",
    "params goes with skill. With code, write the values in the script: only csvPath and its options go there.",
  );
}
