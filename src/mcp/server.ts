import { Server } from "@modelcontextprotocol/sdk/server";
// @ts-types="@modelcontextprotocol/sdk/types"
import { ErrorCode, McpError, type Result } from "@modelcontextprotocol/sdk/types.js";
import { version } from "../../generated/version.ts";
import type { JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { listTools } from "../config/toolsets.ts";
import type { Caller, ToolCalls } from "./tool_calls.ts";
import { StdioTransport } from "./transport.ts";

/** How long reads that are under way may still answer once the input has ended. */
const EXIT_GRACE_MS = 1000;

const INSTRUCTIONS =
  `Works in the user's open Rhino, Grasshopper and Civil 3D documents. Start with cad_status, which \
names each running program and its document. Lengths are in document units. Every write is one undo step, whole or \
not at all, and an error states its outcome: never repeat a write whose outcome is committed, running or unknown. \
Before writing C#, search rhino_skills or civil3d_skills: a skill runs by name. describe_capabilities finds further \
Rhino commands, which rhino_batch runs. A result with a cursor continues through cad_status {cursor}.`;

/** Serves MCP on stdio until the input ends. */
export async function serve(settings: Settings): Promise<void> {
  // Nothing that tools/list does not need is loaded before a client asks for it.
  let toolCalls: Promise<ToolCalls> | undefined;
  const calls = () =>
    toolCalls ??= import("./tool_calls.ts").then(({ ToolCalls }) => new ToolCalls(settings));

  async function answer(method: string, params: JsonObject, caller: Caller): Promise<Result | undefined> {
    if (method === "tools/call") return (await calls()).call(params, caller);
    if (method === "tools/list") return { tools: listTools(settings) };
    return (await import("./reading.ts")).answerReading(method, params, settings);
  }

  const server = new Server({ name: "cadbridge", version }, {
    capabilities: { tools: {}, resources: {}, prompts: {} },
    instructions: INSTRUCTIONS,
    // The SDK would build an Ajv of its own for elicitation, which this server never asks for.
    jsonSchemaValidator: {
      getValidator() {
        throw new Error("Cannot validate an elicitation: cadbridge makes none");
      },
    },
  });
  // The SDK's typed handlers would check each call a second time, against a looser schema than its contract.
  const underWay = new Set<Promise<unknown>>();
  server.fallbackRequestHandler = async ({ method, params = {} }, caller) => {
    const answering = answer(method, params, caller);
    underWay.add(answering);
    const result = await answering.finally(() => underWay.delete(answering));
    if (!result) throw new McpError(ErrorCode.MethodNotFound, "Method not found");
    return result;
  };

  const transport = new StdioTransport();
  await server.connect(transport);
  await transport.listen();

  await pause(0);
  (await toolCalls)?.cancelWrites();
  await Promise.race([Promise.allSettled(underWay), pause(EXIT_GRACE_MS)]);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
