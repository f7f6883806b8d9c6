// The yardstick: a plain Node bridge on the SDK's McpServer. It has no contracts, discovery or audit.
// @ts-types="@modelcontextprotocol/sdk/server/mcp"
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Buffer } from "node:buffer";
import { connect } from "node:net";
import process from "node:process";
import { z } from "zod";

const [port, auth] = process.argv.slice(2);

function send(method: string, params: unknown): Promise<{ result?: unknown; error?: unknown }> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const socket = connect(Number(port), "127.0.0.1").on("error", reject).on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      if (chunk.at(-1) !== 0x0a) return;
      socket.destroy();
      resolve(JSON.parse(Buffer.concat(chunks).toString()));
    });
    socket.write(JSON.stringify({ jsonrpc: "2.0", id: "1", auth, method, params }) + "\n");
  });
}

const server = new McpServer({ name: "yardstick", version: "1" });
const inputSchema = { method: z.string(), params: z.record(z.string(), z.unknown()) };
server.registerTool(
  "send",
  { description: "Sends a request to the plugin.", inputSchema },
  async ({ method, params }) => {
    const { result, error } = await send(method, params);
    return {
      content: [{ type: "text", text: JSON.stringify(error ?? result, null, 2) }],
      isError: error !== undefined,
    };
  },
);
await server.connect(new StdioServerTransport());
