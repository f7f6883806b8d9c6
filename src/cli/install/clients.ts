import { join } from "node:path";
import { exists, namesIn } from "../../base/files.ts";
import { UsageError } from "../../config/values.ts";
import type { Format } from "./formats/format.ts";
import { json } from "./formats/json.ts";
import { toml } from "./formats/toml.ts";
import type { ClientName, ClientPlace, Places } from "./places.ts";

export interface Client {
  title: string;
  format: Format;
  /** The key that holds the servers. */
  key: string;
  /** Entries say `"type": "stdio"`. */
  typed?: true;
  /** The client itself rejects comments and trailing commas. */
  plainJson?: true;
}

export const CLIENTS: Record<ClientName, Client> = {
  "claude-desktop": { title: "Claude Desktop", format: json, key: "mcpServers", plainJson: true },
  "claude-code": { title: "Claude Code", format: json, key: "mcpServers", typed: true, plainJson: true },
  cursor: { title: "Cursor", format: json, key: "mcpServers" },
  vscode: { title: "VS Code", format: json, key: "servers", typed: true },
  codex: { title: "Codex", format: toml, key: "mcp_servers" },
  gemini: { title: "Gemini CLI", format: json, key: "mcpServers" },
  windsurf: { title: "Windsurf", format: json, key: "mcpServers" },
  cline: { title: "Cline", format: json, key: "mcpServers" },
};

/** The clients that `--client` names. Case, spaces and hyphens do not matter, and titles will do. */
export function clientsNamed(names: readonly string[]): ClientName[] {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
  const known = Object.keys(CLIENTS) as ClientName[];
  const chosen = names.map((name) => {
    const client = known.find((id) => [id, CLIENTS[id].title].map(plain).includes(plain(name)));
    if (!client) {
      throw new UsageError(`Unknown client ${JSON.stringify(name)}: choose from ${known.join(", ")}`);
    }
    return client;
  });
  return [...new Set(chosen)];
}

/** The files of the clients on this machine, or of the chosen ones whether they are found or not. */
export function clientFiles(places: Places, chosen: readonly ClientName[] = []): ClientPlace[] {
  const found = [...packagedClaude(places), ...places.clients].filter(({ file, sign }) =>
    exists(file) || exists(sign)
  );
  if (chosen.length === 0) return found;
  return chosen.flatMap((name) => {
    const own = ({ client }: ClientPlace) => client === name;
    return found.some(own) ? found.filter(own) : places.clients.filter(own).slice(0, 1);
  });
}

function packagedClaude({ packagedApps, clients }: Places): ClientPlace[] {
  if (!packagedApps) return [];
  const ordinary = clients.some(({ client, file }) => client === "claude-desktop" && exists(file));
  return namesIn(packagedApps).filter((name) => name.startsWith("Claude_")).map((name): ClientPlace => {
    const sign = join(packagedApps, name);
    return {
      client: "claude-desktop",
      sign,
      file: join(sign, "LocalCache/Roaming/Claude/claude_desktop_config.json"),
    };
    // A packaged app sees the ordinary file until a private one exists, so a new one would hide the user's servers.
  }).filter(({ file }) => exists(file) || !ordinary);
}
