import { isObject } from "../base/json.ts";
import { HOSTS } from "../hosts/hosts.ts";
import type { Contract, PublishedTool, Schema } from "./contract.ts";

/** The keywords that every MCP client accepts. The rest of a contract is enforced here but not shown. */
const PORTABLE = ["type", "description", "enum", "default"] as const;

export function publishTool(contract: Contract): PublishedTool {
  const readOnly = contract.effect === "read";
  const { openWorld } = HOSTS[contract.host];
  return {
    name: contract.name,
    description: contract.description,
    inputSchema: publishSchema({ properties: {}, ...contract.arguments }),
    // A hint that is left out has MCP's default.
    annotations: {
      readOnlyHint: readOnly && !contract.runs,
      ...((!readOnly || contract.runs) && { destructiveHint: contract.effect === "destructive" }),
      ...(openWorld !== undefined && { openWorldHint: openWorld }),
      ...(!readOnly && contract.idempotent && { idempotentHint: true }),
    },
  };
}

function publishSchema(schema: Schema): Schema {
  const replacement = schema["x-publish"];
  if (isObject(replacement)) {
    return publishSchema({ ...(schema.description && { description: schema.description }), ...replacement });
  }
  const published: Schema = {};
  for (const keyword of PORTABLE) {
    // An absent flag already reads as false.
    if (keyword in schema && schema[keyword] !== false) {
      Object.assign(published, { [keyword]: schema[keyword] });
    }
  }
  if (schema.properties) {
    const entries = Object.entries(schema.properties).map(([name, child]) => [name, publishSchema(child)]);
    published.properties = Object.fromEntries(entries);
  } else if (schema.type === "object") {
    // Some clients read an object with no properties as one that must be empty, and their models send {}.
    published.additionalProperties = true;
  }
  if (schema.required?.length) published.required = schema.required;
  if (schema.items) published.items = publishSchema(schema.items);
  // A fixed length tells a point from a list, unless "[x, y]" says so already. Other bounds are not worth their tokens.
  const showsItsShape = String(published.description).includes("[");
  if (schema.minItems !== undefined && schema.minItems === schema.maxItems && !showsItsShape) {
    published.minItems = published.maxItems = schema.minItems;
  }
  return published;
}
