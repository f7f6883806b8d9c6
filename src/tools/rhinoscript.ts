import { CallError } from "../base/errors.ts";
import { quote } from "../base/json.ts";
import { jsonResult, type ToolCall, type ToolResult } from "../calls/tool.ts";
import type { ScriptFunction } from "../knowledge/rhinoscript/docstrings.ts";
import { firstSentence } from "../knowledge/rhinoscript/pages.ts";
import { openLibrary, type ScriptLibrary } from "../knowledge/rhinoscript/reference.ts";

const SUGGESTION = "Try other words, or browse with list_rhinoscript_modules.";
const EXAMPLE_NAMES = 5;

interface DocumentationArguments {
  query?: string;
  limit?: number;
  topic?: string;
  include_examples?: boolean;
  max_functions?: number;
  module_name?: string;
}

/** The four documentation tools. */
export function run({ contract, args, settings }: ToolCall): ToolResult {
  const library = openLibrary(settings);
  switch (contract.name) {
    case "search_rhinoscript_functions":
      return jsonResult(search(library, args));
    case "get_rhinoscript_docs":
      return jsonResult(document(library, args));
    case "get_module_functions":
      return jsonResult(listFunctions(library, args));
    default:
      return jsonResult(listModules(library));
  }
}

function search(library: ScriptLibrary, { query = "", limit = 10 }: DocumentationArguments) {
  const hits = library.search(query).slice(0, limit);
  return hits.length > 0
    ? hits.map((entry) => ({ ...summary(entry), module: entry.module }))
    : [{ message: `No function matches ${quote(query)}.`, suggestion: SUGGESTION }];
}

function document(library: ScriptLibrary, args: DocumentationArguments) {
  const { topic = "", include_examples: withExamples = true, max_functions: most = 5 } = args;
  const hits = library.search(topic);
  if (hits.length === 0) {
    throw new CallError("NOT_FOUND", `No function matches ${quote(topic)}. ${SUGGESTION}`);
  }
  const documentation = hits.slice(0, most).map(({ example, seeAlso: _, ...entry }) => ({
    ...entry,
    ...(withExamples && { example }),
  }));
  return {
    success: true,
    topic,
    functions_found: documentation.length,
    total: hits.length,
    documentation,
    usage_reminder: "import rhinoscriptsyntax as rs. In Python 3, an example's print needs brackets.",
  };
}

function listFunctions(library: ScriptLibrary, { module_name: name = "" }: DocumentationArguments) {
  const functions = library.module(name);
  return {
    module: functions[0]?.module,
    function_count: functions.length,
    functions: functions.map(summary),
  };
}

function listModules({ modules, functions }: ScriptLibrary) {
  return {
    total_modules: modules.size,
    total_functions: functions.length,
    modules: [...modules].map(([module, members]) => ({
      module,
      function_count: members.length,
      example_functions: members.slice(0, EXAMPLE_NAMES).map(({ name }) => name),
    })),
  };
}

function summary({ name, signature, description }: ScriptFunction) {
  return { name, signature, description: firstSentence(description) };
}
