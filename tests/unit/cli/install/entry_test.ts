import assert from "node:assert/strict";
import fc from "fast-check";
import { CLIENTS } from "../../../../src/cli/install/clients.ts";
import { launchIn, serversIn, withEntry, withoutEntry } from "../../../../src/cli/install/entry.ts";

const { cursor, vscode, codex } = CLIENTS;
const LAUNCH = { command: "C:\\new\\cadbridge.exe", args: ["--tools", "civil3d"], home: undefined };
const RUNS = { seed: 8, numRuns: 300 };

const launches = fc.record({
  command: fc.string({ unit: "grapheme", minLength: 1 }),
  args: fc.array(fc.string(), { maxLength: 3 }),
  home: fc.option(fc.constant("D:\\bridge 'home' #1"), { nil: undefined }),
}, { noNullPrototype: true });

Deno.test("withEntry adds to JSON in the file's own style, leaving each comment on its line", () => {
  const before = '{\r\n\t"servers": {\r\n\t\t"a": { "command": "a" } // mine\r\n\t},\r\n}';
  const entry =
    '\t\t"cadbridge": {\r\n\t\t\t"type": "stdio",\r\n\t\t\t"command": "C:\\\\new\\\\cadbridge.exe",\r\n' +
    '\t\t\t"args": ["--tools", "civil3d"]\r\n\t\t}';
  const after = withEntry(vscode, before, LAUNCH);
  assert.equal(after, `{\r\n\t"servers": {\r\n\t\t"a": { "command": "a" }, // mine\r\n${entry}\r\n\t},\r\n}`);
  assert.equal(withoutEntry(vscode, after), before);
});

Deno.test("withEntry keeps plain JSON plain, and all else in it", () => {
  const files = fc.tuple(
    fc.dictionary(fc.string(), fc.jsonValue()),
    fc.dictionary(fc.string(), fc.jsonValue()),
    fc.nat(4),
  );
  fc.assert(
    fc.property(files, launches, ([rest, mcpServers, indent], launch) => {
      const before = JSON.stringify({ ...rest, mcpServers }, null, indent);
      const after = withEntry(cursor, before, launch);
      assert.equal(JSON.parse(after).mcpServers.cadbridge.command, launch.command);
      assert.deepEqual(JSON.parse(withoutEntry(cursor, after)), JSON.parse(before));
    }),
    RUNS,
  );
});

Deno.test("withEntry and withoutEntry keep comments wherever they stand in JSON", () => {
  const gap = fc.constantFrom(
    "",
    " ",
    "\n",
    "\r\n  ",
    ' // note, "x": {\n',
    "/* note } */",
    "/* note\n, */ ",
  );
  const shapes = fc.constantFrom(
    "",
    "{ }",
    '{ "mcpServers" : { } }',
    '{ "a" : 1 , }',
    '{ "mcpServers" : { "a" : { } , "b" : [ 1 , ] } , "c" : 2 }',
  );
  fc.assert(
    fc.property(shapes, fc.infiniteStream(gap), launches, (shape, gaps, launch) => {
      const before = ` ${shape} `.replaceAll(" ", () => gaps.next().value);
      const after = withEntry(cursor, before, launch);
      assert.deepEqual(launchIn(cursor, after), launch);
      assert.equal(withEntry(cursor, after, launch), after);
      for (const text of [after, withoutEntry(cursor, after)]) {
        assert.equal(text.split("note").length, before.split("note").length);
      }
    }),
    RUNS,
  );
});

Deno.test("withEntry updates an entry without losing what the user added to it", () => {
  const before =
    '{"mcpServers": {"cadbridge": {"command": "old", /* why */ "env": {"A": "1"}, "autoApprove": ["x"]}}}';
  const after = withEntry(cursor, before, { ...LAUNCH, home: "H" });
  const { command, args } = LAUNCH;
  assert.deepEqual(serversIn(cursor, after).cadbridge, {
    command,
    args,
    env: { A: "1", CADBRIDGE_HOME: "H" },
    autoApprove: ["x"],
  });
  assert.match(after, /why/);
});

Deno.test("withEntry appends a table to TOML", () => {
  assert.equal(
    withEntry(codex, '# mine\r\nmodel = "x" # why', { ...LAUNCH, home: "H" }),
    '# mine\r\nmodel = "x" # why\r\n\r\n[mcp_servers.cadbridge]\r\ncommand = "C:\\\\new\\\\cadbridge.exe"\r\n' +
      'args = ["--tools", "civil3d"]\r\nenv.CADBRIDGE_HOME = "H"\r\n',
  );
});

Deno.test("withEntry and withoutEntry follow every way that TOML spells a server", () => {
  const texts = fc.constantFrom(
    "",
    "# note",
    '[mcp_servers.a] # note\ncommand = "a"\n\n[[rules]]\nat = 2020-01-01\n',
    'prompt = """\n[mcp_servers.cadbridge]\ncommand = "note"\n"""\n',
    "[mcp_servers.'cadbridge']\ncommand = 'C:\\old'\ntool_timeout_sec = 9\n# note\n[other]\nargs = 1",
    '[mcp_servers.cadbridge]\nargs = [\n  "old",\n]\n[a] # note\n[mcp_servers.cadbridge.env]\nA = "1"\n',
    '[mcp_servers.cadbridge]\nenv = { A = "1" }\n',
    '[mcp_servers] # note\na = { command = "a" }\n',
    '[mcp_servers]\ncadbridge = { command = "old" } # note\n',
    '[mcp_servers]\ncadbridge.command = "old" # note\nb.command = "b"\n',
    'mcp_servers.a.command = "a" # note\n[other]\n',
    'mcp_servers.cadbridge.command = "old"\n[other] # note\n',
    "mcp_servers = {} # note",
    'mcp_servers = { a = { command = "a" }, cadbridge = { command = "old" } }',
  );
  fc.assert(
    fc.property(texts, fc.constantFrom("\n", "\r\n"), launches, (text, eol, launch) => {
      const before = text.replaceAll("\n", eol);
      const after = withEntry(codex, before, launch);
      assert.deepEqual(launchIn(codex, after), launch);
      assert.equal(withEntry(codex, after, launch), after);
      const removed = withoutEntry(codex, after);
      assert.equal(launchIn(codex, removed), undefined);
      assert.equal(removed.split("note").length, before.split("note").length);
    }),
    RUNS,
  );
});

Deno.test("launchIn names what is wrong with a file", () => {
  assert.throws(() => launchIn(cursor, '{\n"a": 1\n"b": 2}'), /line 3: comma expected/);
  assert.throws(() => launchIn(cursor, "[]"), /not an object/);
  assert.throws(() => launchIn(cursor, "null"), /not an object/);
  assert.throws(() => launchIn(cursor, '{"mcpServers": []}'), /"mcpServers" is not an object/);
  assert.throws(() => launchIn(cursor, '{"mcpServers": {"cadbridge": "x"}}'), /not a server entry/);
  assert.throws(() => launchIn(codex, "a = 1\na = 2"), /line 2/);
});
