import { printError } from "../base/output.ts";
import { servedHosts } from "../config/toolsets.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { searchEveryHost } from "../knowledge/offers.ts";
import { loadCatalogue } from "../knowledge/skills/catalogue.ts";
import type { Skill } from "../knowledge/skills/skill.ts";
import { describeParameter, fullView, listRow, toolFor } from "../knowledge/skills/views.ts";
import type { Invocation } from "./arguments.ts";
import { browse, columns } from "./browse.ts";

export function run(invocation: Invocation): Promise<number> {
  const settings = invocation.settings();
  const catalogues = servedHosts(settings).map((host) => loadCatalogue(settings, host));
  new Set(catalogues.flatMap(({ warnings }) => warnings)).forEach((warning) => printError(warning));
  const entries = catalogues.flatMap(({ skills }) => skills);
  return Promise.resolve(browse({
    entries,
    groupOf: ({ host, category }) => `${HOSTS[host].product}: ${category}`,
    tagsOf: ({ host, origin, requiresWrite, requiresLive }) => [
      ...origin === "user" ? ["your own"] : [],
      ...requiresWrite ? ["writes"] : [],
      ...requiresLive ? [`needs live ${HOSTS[host].product}`] : [],
    ],
    search: (words) =>
      searchEveryHost(settings, words, ({ skill }) => skill !== undefined).flatMap(({ skill }) =>
        skill ?? []
      ),
    describe,
    toJson: (skill, { whole }) => ({
      host: skill.host,
      ...(whole ? fullView(skill, { includeCode: true }) : listRow(skill)),
    }),
  }, invocation));
}

function describe(skill: Skill): string[] {
  const rows = skill.parameters.map((parameter): [string, string] => {
    const { name, type, required, default: value, fields, description } = describeParameter(skill, parameter);
    const facts = [
      fields ? `${type} ${JSON.stringify(fields)}` : type,
      ...required ? ["required"] : [],
      ...value === undefined ? [] : [`default ${JSON.stringify(value)}`],
    ];
    return [name, [facts.join(", "), description].filter(Boolean).join(". ")];
  });
  const params = rows.length > 0 ? ',"params":{...}' : "";
  return [
    skill.notes.before,
    skill.notes.after,
    rows.length > 0 ? `Parameters:\n${columns(rows)}` : "",
    skill.obstacle
      ? `It cannot run by name: ${skill.obstacle}. --json gives its code to adapt.`
      : `Run: cadbridge call ${toolFor(skill)} '{"skill":"${skill.name}"${params}}'`,
  ];
}
