import { CallError } from "../base/errors.ts";
import { type JsonObject, tryParse } from "../base/json.ts";
import { needsLiveRhino } from "../bridge/bridge.ts";
import { toCallError } from "../calls/failure.ts";
import { localToolOf, requestFor, runCall } from "../calls/session.ts";
import type { ToolCall, ToolResult } from "../calls/tool.ts";

/** rhino_batch: each step is checked like a call of its own, and the plugin runs them in one transaction. */
export async function run(batch: ToolCall): Promise<ToolResult> {
  const { steps: inputs, ...options } = batch.args as { steps: JsonObject[] };
  const calls: ToolCall[] = [];
  const steps: JsonObject[] = [];
  for (const [index, { command, params }] of inputs.entries()) {
    try {
      const call = batch.session.accept(String(command), params, batch);
      if (call.contract.host !== "rhino" || call.contract.name === batch.contract.name) {
        throw new CallError("INVALID_INPUT", "A step must be one Rhino or Grasshopper command.");
      }
      if (await runsAlone(call)) {
        if (inputs.length === 1) return await runAlone(call, options);
        throw new CallError(
          "INVALID_INPUT",
          "This command cannot share a transaction. Send it as the only step.",
        );
      }
      const request = await requestFor(call);
      if (request.instanceId) {
        throw new CallError("INVALID_INPUT", "Choose a batch's instance with cad_status.");
      }
      calls.push(call);
      steps.push({ command: request.method, params: request.params });
    } catch (error) {
      const failure = toCallError(error);
      throw failure.revised({
        message: `Step ${index} (${String(command).slice(0, 64)}): ${failure.message}`,
      });
    }
  }

  const writes = calls.some(({ contract }) => contract.effect !== "read");
  return await batch.send({ method: batch.contract.name, params: { ...options, steps } }, { writes }).catch(
    (error) => {
      throw explainMissingCommand(toCallError(error), calls);
    },
  );
}

async function runsAlone({ contract }: ToolCall): Promise<boolean> {
  const isQuery = contract.effect === "read" && contract.runs !== undefined;
  return contract.standalone === true || isQuery || (await localToolOf(contract))?.run !== undefined;
}

// This is how the compact toolset reaches undo, save and the documentation.
async function runAlone(call: ToolCall, { preview, idempotencyKey }: JsonObject): Promise<ToolResult> {
  if (preview === true && call.contract.effect !== "read") {
    throw new CallError("INVALID_INPUT", "This command cannot be rolled back, so it cannot be previewed.");
  }
  call.idempotencyKey = typeof idempotencyKey === "string" ? idempotencyKey : undefined;
  const result = await runCall(call);
  if (result.failure) return result;
  const json = tryParse(result.text) === undefined ? JSON.stringify(result.text) : result.text;
  return { ...result, text: `{"step_count":1,"results":[${json}]}` };
}

function explainMissingCommand(error: CallError, calls: ToolCall[]): CallError {
  const [place, index] = /^Step (\d+) \(\w+\): /.exec(error.message) ?? [];
  const contract = calls[Number(index)]?.contract;
  if (error.code !== "UNKNOWN_COMMAND" || !contract?.live) return error;
  const reason = needsLiveRhino(contract.name);
  return reason.revised({ message: place + reason.message });
}
