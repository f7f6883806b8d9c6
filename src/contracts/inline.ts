import { isObject, type JsonObject } from "../base/json.ts";

/**
 * Replaces every `$ref` with what it names, so that a schema stands alone. Keywords beside a `$ref` override
 * those of its target, except that `properties` does so member by member.
 */
export function inlineReferences(file: URL, read: (file: URL) => unknown): unknown {
  function follow(target: URL, trail: string[]): unknown {
    if (trail.includes(target.href)) throw new Error(`Cannot inline "${target.href}": it refers to itself`);
    let node = read(new URL(target.href.replace(/#.*/, "")));
    for (const key of target.hash.split("/").slice(1)) node = isObject(node) ? node[key] : undefined;
    if (node === undefined) throw new Error(`Cannot inline "${target.href}": nothing is there`);
    return inline(node, target, [...trail, target.href]);
  }

  function inline(node: unknown, base: URL, trail: string[]): unknown {
    if (Array.isArray(node)) return node.map((item) => inline(item, base, trail));
    if (!isObject(node)) return node;
    const { $ref, $schema: _schema, $id: _id, $defs: _defs, $comment: _comment, ...own } = node;
    const target = typeof $ref === "string" ? follow(new URL($ref, base), trail) : {};
    const result: JsonObject = isObject(target) ? { ...target } : {};
    for (const [key, value] of Object.entries(own)) result[key] = inline(value, base, trail);
    if (isObject(target) && isObject(target.properties) && isObject(result.properties)) {
      result.properties = { ...target.properties, ...result.properties };
    }
    return result;
  }

  return follow(file, []);
}
