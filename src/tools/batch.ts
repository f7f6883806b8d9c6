import { CallError } from "../base/errors.ts";
import { type JsonObject, tryParse } from "../base/json.ts";
import { toCallError } from "../calls/failure.ts";
import type { ToolCall, ToolResult } from "../calls/tool.ts";
import type { Contract } from "../contracts/contract.ts";

/** rhino_batch: each step is checked like a call of its own, and the plugin runs them in one transaction. */
export async function run(batch: ToolCall): Promise<ToolResult> {
  const { session, contract: { host, name } } = batch;
  const { steps: inputs, ...options } = batch.args as { steps: JsonObject[] };
  const steps: JsonObject[] = [];
  let writes = false;
  let ifHeadless: CallError | undefined;
  for (const [index, { command, params }] of inputs.entries()) {
    try {
      const call = session.accept(String(command), params, batch);
      if (call.contract.name === name || (call.contract.host !== host && inputs.length > 1)) {
        throw new CallError("INVALID_INPUT", "A step must be one Rhino or Grasshopper command.");
      }
      if (call.contract.host !== host || await runsAlone(call)) {
        if (inputs.length === 1) return await runAlone(call, options);
        const otherWay = isQuery(call.contract) ? `, or make the step ${host}_execute` : "";
        throw new CallError(
          "INVALID_INPUT",
          `This command cannot share a transaction. Send it as the only step${otherWay}.`,
        );
      }
      const request = await session.requestFor(call);
      if (request.instanceId) {
        throw new CallError("INVALID_INPUT", "Choose a batch's instance with cad_status.");
      }
      steps.push({ command: request.method, params: request.params });
      writes ||= call.contract.effect !== "read";
      ifHeadless ??= request.ifHeadless && atStep(request.ifHeadless, index, command);
    } catch (error) {
      throw atStep(toCallError(error), index, command);
    }
  }
  return await batch.send({ method: name, params: { ...options, steps }, ifHeadless }, { writes });
}

function atStep(error: CallError, step: number, command: unknown): CallError {
  return error.revised({ step, message: `Step ${step} (${String(command).slice(0, 64)}): ${error.message}` });
}

async function runsAlone({ contract, session }: ToolCall): Promise<boolean> {
  if (contract.standalone === true || isQuery(contract)) return true;
  return (await session.localToolOf(contract))?.run !== undefined;
}

function isQuery({ effect, runs }: Contract): boolean {
  return effect === "read" && runs !== undefined;
}

// This is how the compact toolset reaches undo, save, a site's picture and the documentation.
async function runAlone(call: ToolCall, { preview, idempotencyKey }: JsonObject): Promise<ToolResult> {
  if (preview === true && call.contract.effect !== "read") {
    throw new CallError("INVALID_INPUT", "This command cannot be rolled back, so it cannot be previewed.");
  }
  call.idempotencyKey = typeof idempotencyKey === "string" ? idempotencyKey : undefined;
  const result = await call.session.run(call);
  if (result.failure) return result;
  const json = tryParse(result.text) === undefined ? JSON.stringify(result.text) : result.text;
  return { ...result, text: `{"step_count":1,"results":[${json}]}` };
}
