import { localTools } from "../../generated/contracts.ts";
import { defer } from "../base/deferred.ts";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import { log } from "../base/log.ts";
import { nearestNames } from "../base/names.ts";
import { Bridge } from "../bridge/bridge.ts";
import type { HostCall, HostReply, WireRequest } from "../bridge/messages.ts";
import { enforcePolicy } from "../config/enforce.ts";
import type { Settings } from "../config/settings.ts";
import { isEnabled } from "../config/toolsets.ts";
import { coerce } from "../contracts/coerce.ts";
import type { Contract } from "../contracts/contract.ts";
import { findContract } from "../contracts/registry.ts";
import { summaries } from "../contracts/summaries.ts";
import { findViolation } from "../contracts/validate.ts";
import { audit } from "./audit.ts";
import { classify, failureResult, toCallError } from "./failure.ts";
import { LongCalls } from "./long_calls.ts";
import { LongTexts } from "./long_texts.ts";
import type { CallOptions, LocalTool, ToolCall, ToolResult } from "./tool.ts";

/** The one path of every call from one client: coerce, validate, allow, route, send, check the reply, audit. */
export class Session {
  readonly settings: Settings;
  readonly bridge: Bridge;
  readonly longCalls: LongCalls = new LongCalls();
  readonly longTexts: LongTexts = new LongTexts();

  constructor(settings: Settings) {
    this.settings = settings;
    this.bridge = new Bridge(settings);
  }

  /** Never throws: a failure is a result too. */
  async call(name: string, args: unknown, options: CallOptions): Promise<ToolResult> {
    try {
      return await runCall(this.accept(name, args, options));
    } catch (error) {
      const action = isObject(args) ? args.action : undefined;
      return failureResult(toCallError(error), {
        contract: findContract(name),
        action,
        operationId: options.operationId,
      });
    }
  }

  /** Checks a call or a batch step without running it. */
  accept(name: string, input: unknown, options: CallOptions): ToolCall {
    const { settings } = this;
    const contract = this.#contractOf(name);
    const args = coerce(input ?? {}, contract.arguments);
    if (!isObject(args)) {
      throw new CallError("INVALID_INPUT", `The arguments must be an object, not ${quote(args)}.`);
    }
    // No plugin stands behind the server's own tools to check their arguments.
    const mode = contract.local ? "strict" : settings.validate;
    const violation = mode === "off" ? undefined : findViolation(args, contract.arguments);
    if (violation && mode !== "warn") throw new CallError("INVALID_INPUT", violation);
    if (violation) log("warn", "Request does not match its contract", { tool: name, violation });

    const call: ToolCall = {
      ...options,
      contract,
      args,
      settings,
      session: this,
      send: (request, { writes } = { writes: contract.effect !== "read" }) =>
        this.#send(call, request, writes),
    };
    enforcePolicy(call);
    return call;
  }

  #contractOf(name: string): Contract {
    const contract = findContract(name);
    if (!contract) {
      const [nearest] = nearestNames(name, summaries.map((summary) => summary.name));
      throw new CallError(
        "UNKNOWN_COMMAND",
        `No command is called ${
          quote(name)
        }. Did you mean "${nearest}"? describe_capabilities searches by words.`,
      );
    }
    if (isEnabled(contract, this.settings)) return contract;
    throw new CallError(
      "POLICY_DENIED",
      `${name} is in the ${contract.toolsets[0]} toolset, which --tools leaves out.`,
    );
  }

  async #send(call: ToolCall, request: WireRequest, writes: boolean): Promise<ToolResult> {
    const { contract, args, operationId, idempotencyKey, signal, trace = false } = call;
    const hostCall: HostCall = {
      ...request,
      contract,
      args,
      writes,
      operationId,
      idempotencyKey,
      signal,
      trace,
    };
    const startedAt = performance.now();
    try {
      const reply = await this.bridge.send(hostCall);
      if (request.method === (contract.method ?? contract.name) && !reply.foreign) {
        this.#checkReply(hostCall, reply);
      }
      audit(hostCall, startedAt);
      return reply;
    } catch (error) {
      audit(hostCall, startedAt, classify(toCallError(error), contract));
      throw error;
    }
  }

  #checkReply({ contract, params, writes }: HostCall, reply: HostReply): void {
    if (this.settings.validate === "off" || Object.keys(contract.response).length === 0) return;
    const check = () => {
      // Perception adds these two to any write, so no contract lists them.
      const { _delta, _health, ...fields } = isObject(reply.value) ? reply.value : {} as JsonObject;
      return findViolation(isObject(reply.value) ? fields : reply.value, contract.response);
    };
    if (this.settings.validate === "strict") {
      const violation = check();
      if (!violation) return;
      const outcome = writes && params.preview !== true ? "committed" : "rolled_back";
      throw new CallError("CONTRACT_VIOLATION", `The reply does not match its contract: ${violation}`, {
        outcome,
      });
    }
    defer(() => {
      // Values stay out of the log.
      const violation = check()?.replace(/, (not|but is) .*/s, ".");
      if (violation) log("warn", "Reply does not match its contract", { tool: contract.name, violation });
    });
  }
}

const loadedTools = new Map<string, Promise<LocalTool> | undefined>();

export function localToolOf({ local }: Contract): Promise<LocalTool> | undefined {
  if (local !== undefined && !loadedTools.has(local)) loadedTools.set(local, localTools[local]?.());
  return local === undefined ? undefined : loadedTools.get(local);
}

export async function requestFor(call: ToolCall): Promise<WireRequest> {
  const tool = await localToolOf(call.contract);
  return tool?.toRequest?.(call) ?? { method: call.contract.method ?? call.contract.name, params: call.args };
}

export async function runCall(call: ToolCall): Promise<ToolResult> {
  const tool = await localToolOf(call.contract);
  return tool?.run ? tool.run(call) : call.send(await requestFor(call));
}
