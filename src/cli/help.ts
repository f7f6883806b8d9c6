import { printLine } from "../base/output.ts";
import { UsageError } from "../config/settings.ts";
import type { Invocation } from "./arguments.ts";

interface Page {
  usage: string;
  summary: string;
  details: string;
}

const CHOOSING_TOOLS =
  `  --tools LIST    Any of rhino, grasshopper, civil3d (all by default), and compact for a short list
  --read-only     Offer and allow only what cannot change a document`;

const CHOOSING_CLIENTS = `  --client NAME   Only this client; may be given more than once
  --dry-run       Say what would change, and change nothing`;

const PAGES = new Map<string, Page>(Object.entries({
  serve: {
    usage: "[serve] [--tools LIST] [--read-only]",
    summary: "Serve MCP on stdin and stdout. This is what an AI client runs",
    details: `It finds each running Rhino, Civil 3D and headless host by itself, and ends when its input does.

${CHOOSING_TOOLS}`,
  },
  call: {
    usage: "call <tool> [json | -] [--picture FILE]",
    summary: "Run one tool",
    details:
      `Quote the JSON arguments as one word, or give - to read them from stdin. The result is the first line
of the output; a receipt, or the paths of any pictures, follow as lines of JSON. An error is printed as
text in a terminal, and as JSON where a program reads the output.

  --picture FILE  Save the picture here, and not under images in ~/.cadbridge
${CHOOSING_TOOLS}

  cadbridge call create_object '{"type":"SPHERE","params":{"radius":5}}'
  cadbridge call capture_viewport --picture view.png`,
  },
  tools: {
    usage: "tools [words | names] [--json]",
    summary: "List, search or describe the tools",
    details:
      `With no words it lists them all. Exact names are described with their arguments. No host need be running.

  --json          Print JSON, with the arguments of a described tool as JSON Schema
${CHOOSING_TOOLS}

  cadbridge tools block
  cadbridge tools create_object`,
  },
  skills: {
    usage: "skills [words | names] [--json]",
    summary: "List, search or describe the C# skills, your own included",
    details:
      `With no words it lists them all. Exact names are described with their parameters. No host need be running.

  --json          Print JSON, with the code of a described skill
  --tools LIST    Only the skills for rhino, or for civil3d

  cadbridge skills cut and fill`,
  },
  install: {
    usage: "install [--client NAME] [--headless] [--tools LIST] [--read-only] [--dry-run]",
    summary: "Install for this user, and register with MCP clients",
    details:
      `It copies the program and the plugins, and needs no administrator rights. The last two options go into
each client's entry.

${CHOOSING_CLIENTS}
  --headless      Register cadbridge-headless, which works on files, even where a CAD program is found
${CHOOSING_TOOLS}`,
  },
  uninstall: {
    usage: "uninstall [--client NAME] [--dry-run]",
    summary: "Remove what install put in place",
    details: `Your settings, skills, journal and backups stay.

${CHOOSING_CLIENTS}`,
  },
  doctor: {
    usage: "doctor [--json]",
    summary: "Check each link from the client to the CAD program",
    details: `It changes nothing, and gives the next step for each fault.

  --json          Print the findings as JSON`,
  },
  selftest: {
    usage: "selftest [words] [--skip WORD] [--report FILE] [--bench] [--json]",
    summary: "Exercise a connected host that has a new, empty document",
    details:
      `It goes from the lowest link upward, and names the first that fails. Words keep only the scenarios that
have one of them in their name. Close the document afterwards without saving it.

  --skip WORD     Leave out the scenarios with this in their name; may be given more than once
  --report FILE   Write a file to attach to a bug. It holds no drawing data, token or user name
  --bench         Time a read-only query instead. Any document will do
  --json          Print the results as JSON`,
  },
}));

const ENDING =
  `With no Rhino or Civil 3D, run "cadbridge-headless model.3dm" (or site.xml) to work on a file instead, or
give your AI client the command "cadbridge-headless --mcp".
Exit codes: 0 success, 1 the work failed, 2 a mistake in the command line or the settings.`;

export function run({ operands: [command = "help"] }: Invocation): Promise<number> {
  printLine(`${command === "help" ? overview() : pageOf(command)}\n\n${ENDING}`);
  return Promise.resolve(0);
}

function overview(): string {
  return `cadbridge is an MCP server for Rhino 8, Grasshopper and Civil 3D.

${[...PAGES.values()].map(({ usage, summary }) => `  cadbridge ${usage}\n      ${summary}`).join("\n")}
  cadbridge <command> --help, cadbridge --version`;
}

function pageOf(command: string): string {
  const page = PAGES.get(command);
  if (!page) throw new UsageError(`Unknown command "${command}". "cadbridge --help" lists them.`);
  return `Usage: cadbridge ${page.usage}\n\n${page.summary}.\n${page.details}`;
}
