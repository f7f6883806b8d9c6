import assert from "node:assert/strict";
import { readContracts } from "../../../scripts/lib/contracts.ts";
import type { JsonObject } from "../../../src/base/json.ts";
import { defaultSettings } from "../../../src/config/settings.ts";
import { dropBlanks } from "../../../src/contracts/blanks.ts";
import type { Schema } from "../../../src/contracts/contract.ts";
import { findContract } from "../../../src/contracts/registry.ts";
import { HOST_NAMES } from "../../../src/hosts/hosts.ts";
import { bindSkill } from "../../../src/knowledge/skills/bind.ts";
import { shippedSkills } from "../../../src/knowledge/skills/shipped.ts";
import { makeHome } from "../../support/programs.ts";

const BLANKS = [null, "", [], {}];

function settled(command: string, args: JsonObject): JsonObject {
  dropBlanks(args, findContract(command).arguments);
  return args;
}

/** Arguments with something in every required place, and `option` in every other, at any depth. */
function filled(schema: Schema, option: (schema: Schema) => unknown): unknown {
  if (schema.items?.properties) return [filled(schema.items, option)];
  if (!schema.properties) return "given";
  const members = Object.entries(schema.properties).map(([name, child]) => [
    name,
    schema.required?.includes(name) ? filled(child, option) : option(child),
  ]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

Deno.test("in every contract, a blank option is the same as none", () => {
  for (const { name, arguments: schema } of readContracts()) {
    for (const blank of BLANKS) {
      const flat = (option: Schema) => option["x-targets"] ? null : structuredClone(blank);
      const blankAll = (option: Schema): unknown =>
        option.properties && !option["x-targets"]
          ? Object.fromEntries(
            Object.entries(option.properties).map(([key, child]) => [key, blankAll(child)]),
          )
          : flat(option);
      for (const option of [flat, blankAll]) {
        assert.deepEqual(settled(name, filled(schema, option)), filled(schema, () => undefined), name);
      }
    }
  }
});

Deno.test("targets that hold only a null under an unknown name are empty, and do not mean everything", () => {
  assert.throws(() => settled("export_file", { path: "a.3dm", where: { layers: null } }), /"where" is empty/);
});

/** The optional lists of commands that write, where no list means less than everything. */
const NOT_EVERYTHING = [
  "array_objects.grid",
  "gh_build_graph.connections",
  "gh_build_graph.values",
  "gh_build_graph.groups",
  "gh_mutate_graph.groups",
  "purge_unused.keep",
  "split_curve.parameters",
  "update_object_attributes.delete_user_strings",
];

/** Such a command is refused when it has neither. */
function isOneOfIdsAndWhere(key: string, { properties }: Schema): boolean {
  const where = properties[key.replace(/(curve_)?ids/, "where")] ?? properties.where;
  return key.endsWith("ids") && where !== undefined && !where["x-targets"];
}

Deno.test("every optional list of a command that writes is known not to widen it when empty", () => {
  const unmarked = readContracts().filter(({ effect }) => effect !== "read").flatMap((
    { name, arguments: schema },
  ) =>
    Object.entries(schema.properties ?? {})
      .filter(([key, option]) => option.type === "array" && !schema.required?.includes(key))
      .filter(([, option]) => option.maxItems !== option.minItems || option.maxItems === undefined)
      .filter(([, option]) => !option["x-targets"])
      .filter(([key]) => !isOneOfIdsAndWhere(key, schema))
      .map(([key]) => `${name}.${key}`)
  );
  assert.deepEqual(unmarked, NOT_EVERYTHING);
});

Deno.test("an empty list of targets is refused, unless the targets are given in another way", () => {
  assert.throws(() => settled("export_file", { path: "/a.3dm", object_ids: [] }), /"object_ids" is empty/);
  assert.throws(() => settled("gh_expire_solution", { nickname: "", component_ids: [] }), /is empty/);
  assert.throws(() => settled("select_objects", { filters: { name: "" } }), /"filters.name" is empty/);
  assert.deepEqual(settled("gh_expire_solution", { nickname: "a", component_ids: [] }), { nickname: "a" });
  assert.deepEqual(settled("select_objects", { filters: { ids: [], name: [] } }), { filters: { ids: [] } });
});

Deno.test("no targets never move or hide the whole of a graph that exists, and are no fault in a new one", () => {
  for (
    const [option, rest] of [["layout", { enabled: true }], ["preview_policy", { mode: "hide" }]] as const
  ) {
    const args = () => ({ [option]: { ...rest, targets: [] } });
    assert.throws(() => settled("gh_mutate_graph", args()), new RegExp(`"${option}.targets" is empty`));
    assert.deepEqual(settled("gh_build_graph", args()), { [option]: rest });
  }
});

Deno.test("what is required, unknown or in a free-form map stays as it came", () => {
  const args = () => ({ user_strings: { gone: "", too: null }, stray: "" });
  assert.deepEqual(settled("modify_object", { ...args(), other: null }), args());
  assert.deepEqual(settled("gh_reference_objects", { object_ids: [] }), { object_ids: [] });
});

Deno.test("a clear flag becomes the empty value, and cannot stand beside a new one", () => {
  const objects = [{ new_name: "", clear_name: true }, { new_name: "", clear_name: false }];
  assert.deepEqual(settled("modify_objects", { objects }), { objects: [{ new_name: "" }, {}] });
  assert.throws(
    () => settled("modify_objects", { objects: [{}, { new_name: "a", clear_name: true }] }),
    /"objects\[1\].new_name" or "clear_name", not both/,
  );
});

Deno.test("in every shipped skill, a blank option is the same as none", () => {
  using home = makeHome();
  const settings = defaultSettings(home.path);
  const samples = { string: "a", bool: true };
  for (const { host, name: skill, parameters } of HOST_NAMES.flatMap(shippedSkills)) {
    const bind = (params: JsonObject) =>
      bindSkill(settings, { host, skill, params, readOnly: false }).parameters;
    const needed = Object.fromEntries(
      parameters.filter(({ required }) => required)
        .map((
          { name, declaration: { type } },
        ) => [name, type.kind === "scalar" ? samples[type.element] ?? 1 : []]),
    );
    for (const blank of BLANKS) {
      const all = Object.fromEntries(parameters.map(({ name, targets }) => [name, targets ? null : blank]));
      assert.deepEqual(bind({ ...all, ...needed }), needed, skill);
    }
  }
  const bind = (skill: string, params: JsonObject) =>
    bindSkill(settings, { host: "civil3d", skill, params, readOnly: false }).parameters;
  assert.throws(
    () => bind("plot_layouts_to_pdf", { layoutNames: [], layoutPattern: "" }),
    /"params.layoutNames" is empty/,
  );
  assert.throws(() => bind("renumber_parcels", { parcelNames: [] }), /is empty/);
  assert.deepEqual(bind("list_layers", { clear_namePattern: true }), { namePattern: "" });
});
