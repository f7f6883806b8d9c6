import { defer } from "../base/deferred.ts";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import { log } from "../base/log.ts";
import { didYouMean } from "../base/names.ts";
import { Bridge } from "../bridge/bridge.ts";
import { chooseDestination } from "../bridge/host_choice.ts";
import type { HostCall, HostReply, WireRequest } from "../bridge/messages.ts";
import { enforcePolicy } from "../config/enforce.ts";
import type { Settings } from "../config/settings.ts";
import { isEnabled, servedHosts } from "../config/toolsets.ts";
import { dropBlanks } from "../contracts/blanks.ts";
import { coerce } from "../contracts/coerce.ts";
import type { Contract } from "../contracts/contract.ts";
import { findContract } from "../contracts/registry.ts";
import { summaries } from "../contracts/summaries.ts";
import { findViolation } from "../contracts/validate.ts";
import { HOSTS, hostsOf, needsLive } from "../hosts/hosts.ts";
import { audit } from "./audit.ts";
import { classify, failureResult, toCallError } from "./failure.ts";
import { LongCalls } from "./long_calls.ts";
import { LongTexts } from "./long_texts.ts";
import type { CallOptions, LocalTool, LocalTools, ToolCall, ToolResult } from "./tool.ts";

/** The one path of every call from one client: coerce, drop blanks, validate, allow, route, send, check the reply, audit. */
export class Session {
  readonly settings: Settings;
  readonly bridge: Bridge;
  readonly longCalls: LongCalls = new LongCalls();
  readonly longTexts: LongTexts = new LongTexts();
  readonly #localTools: LocalTools;
  readonly #loadedTools = new Map<string, Promise<LocalTool> | undefined>();

  constructor(settings: Settings, localTools: LocalTools) {
    this.#localTools = localTools;
    this.settings = settings;
    this.bridge = new Bridge(settings);
  }

  /** Never throws: a failure is a result too. */
  async call(name: string, args: unknown, options: CallOptions): Promise<ToolResult> {
    let call: ToolCall | undefined;
    try {
      call = this.accept(name, args, options);
      return await this.run(call);
    } catch (error) {
      return failureResult(toCallError(error), {
        contract: call?.contract ?? findContract(name),
        action: isObject(args) ? args.action : undefined,
        operationId: options.operationId,
      });
    }
  }

  /** Runs an accepted call: here if its contract names a local tool that answers, else in its host. */
  async run(call: ToolCall): Promise<ToolResult> {
    const tool = await this.localToolOf(call.contract);
    return tool?.run ? tool.run(call) : call.send(await this.requestFor(call));
  }

  localToolOf({ local }: Contract): Promise<LocalTool> | undefined {
    if (local === undefined) return undefined;
    if (!this.#loadedTools.has(local)) this.#loadedTools.set(local, this.#localTools[local]?.());
    return this.#loadedTools.get(local);
  }

  async requestFor(call: ToolCall): Promise<WireRequest> {
    const { contract, args } = call;
    const tool = await this.localToolOf(contract);
    if (tool?.toRequest) return tool.toRequest(call);
    if (contract.ifLive || hostsOf(contract.toolsets).length > 1) return this.#requestForAnyHost(call);
    const ifHeadless = contract.live
      ? needsLive(contract.host, contract.name, contract.ifHeadless)
      : undefined;
    return { method: contract.method ?? contract.name, params: args, ifHeadless };
  }

  /** Settles the call's host too, so that its errors are spelt as that host's. */
  async #requestForAnyHost(call: ToolCall): Promise<WireRequest> {
    const { contract, args: { instanceId: _, ...params } } = call;
    const served = servedHosts(this.settings);
    const [first = contract.host, ...others] = hostsOf(contract.toolsets).filter((host) =>
      served.includes(host)
    );
    const { host, instanceId } = await chooseDestination(this.bridge, [first, ...others], call.args);
    call.contract = { ...contract, host };
    const { product, liveFileAdvice } = HOSTS[host];
    const advice = contract.ifLive ?? liveFileAdvice;
    const ifLive = advice
      ? new CallError("UNSUPPORTED", `Live ${product} has no ${contract.name}. ${advice}`)
      : undefined;
    return { method: contract.name, params, instanceId, ifLive };
  }

  /** Checks a call or a batch step without running it. */
  accept(name: string, input: unknown, options: CallOptions): ToolCall {
    const { settings } = this;
    const contract = this.#contractOf(name);
    const args = coerce(input ?? {}, contract.arguments);
    if (!isObject(args)) {
      throw new CallError("INVALID_INPUT", `The arguments must be an object, not ${quote(args)}.`);
    }
    dropBlanks(args, contract.arguments);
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
      const advice = didYouMean(name, summaries.map((summary) => summary.name));
      throw new CallError(
        "UNKNOWN_COMMAND",
        `No command is called ${quote(name)}.${advice} describe_capabilities searches by words.`,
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
