// The SDK's server, for a client that opens with `initialize`.
import { Server } from "@modelcontextprotocol/sdk/server";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport";
import type { JSONRPCMessage, ServerCapabilities } from "@modelcontextprotocol/sdk/types";
import type { JsonObject } from "../base/json.ts";
import type { Incoming } from "./messages.ts";
import { SERVER_INFO } from "./revisions.ts";

export interface HandshakeOptions {
  offer: { capabilities: ServerCapabilities; instructions: string };
  answer(method: string, params: JsonObject): Promise<JsonObject>;
  send(message: JsonObject): void;
}

/** Returns the function that hands it a message. */
export async function startSdkServer(
  { offer, answer, send }: HandshakeOptions,
): Promise<(message: Incoming) => void> {
  const server = new Server(SERVER_INFO, {
    ...offer,
    // The SDK would build an Ajv of its own for elicitation, which this server never asks for.
    jsonSchemaValidator: {
      getValidator() {
        throw new Error("Cannot validate an elicitation: cadbridge makes none");
      },
    },
  });
  server.fallbackRequestHandler = ({ method, params = {} }) => answer(method, params);
  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(),
    send: (message) => Promise.resolve(send(message)),
  };
  await server.connect(transport);
  return (message) => transport.onmessage?.(message as JSONRPCMessage);
}
