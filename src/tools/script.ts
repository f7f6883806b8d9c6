// The query and execute tools of both hosts: C# written for the task, or a skill run by name.
import { CallError } from "../base/errors.ts";
import { isObject } from "../base/json.ts";
import type { ToolCall, WireRequest } from "../calls/tool.ts";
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
    if (params === undefined) {
      const whole = String(code).includes("// include: ")
        ? (await import("../knowledge/skills/includes.ts")).withHelpers(
          String(code),
          contract.host,
          settings.home,
        )
        : code;
      return { ...route, params: { ...options, readOnly, code: whole } };
    }
    throw new CallError(
      "INVALID_INPUT",
      "params goes with skill. With code, write the values in the script.",
    );
  }

  const { bindSkill } = await import("../knowledge/skills/bind.ts");
  const { skill: found, code: template, parameterNames, parameters, codeWithLiterals } = bindSkill(settings, {
    host: contract.host,
    skill,
    params: isObject(params) ? params : undefined,
    readOnly: readOnly && options.checkOnly !== true,
  });
  const { idParametersOf } = await import("../knowledge/skills/references.ts");
  const idParameters = idParametersOf(found.parameters, parameters);
  const shared = { ...readOnly ? {} : { description: skill }, ...options, readOnly };
  return {
    ...route,
    params: { ...shared, code: template, parameterNames, parameters, ...idParameters && { idParameters } },
    literalParams: () => ({ ...shared, code: codeWithLiterals() }),
    ifHeadless: found.requiresLive ? needsLive(contract.host, `The skill ${found.name}`) : undefined,
  };
}
