// One search over all that a host offers: its skills and its commands.
import { allowsTool } from "../config/enforce.ts";
import type { Settings } from "../config/settings.ts";
import { isEnabled, servedHosts } from "../config/toolsets.ts";
import type { Contract, Schema } from "../contracts/contract.ts";
import { findContract } from "../contracts/registry.ts";
import { summaries } from "../contracts/summaries.ts";
import { type Host, hostsOf } from "../hosts/hosts.ts";
import type { Offer } from "./search/entry.ts";
import { Finder } from "./search/finder.ts";
import { OTHER_WORK } from "./search/other_work.ts";
import { loadCatalogue } from "./skills/catalogue.ts";
import type { Skill } from "./skills/skill.ts";

export type HostOffer = Offer & ({ skill: Skill; contract?: never } | { skill?: never; contract: Contract });

export const USUAL_RESULTS = 8;

/** The search tools themselves, and those that run a skill, are no answer to a request. */
const MEANS = ["skills", "capabilities", "script"];

// A finder lasts as long as the list of skills that it was built from. The settings last as long as the process.
const finders = new WeakMap<readonly Skill[], Finder<HostOffer>>();

export function finderFor(settings: Settings, host: Host): Finder<HostOffer> {
  const { skills } = loadCatalogue(settings, host);
  const finder = finders.get(skills) ?? new Finder(offersFor(settings, host), OTHER_WORK[host]);
  finders.set(skills, finder);
  return finder;
}

/** For the command line, which names no host. The hosts take turns, the one that fits best first. */
export function searchEveryHost(
  settings: Settings,
  query: string,
  isWanted: (offer: HostOffer) => boolean,
): HostOffer[] {
  return servedHosts(settings).map((host) => finderFor(settings, host).find(query, isWanted))
    .sort((a, b) => b.fit - a.fit)
    .flatMap(({ offers }) => offers.map((offer, place) => ({ offer, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, USUAL_RESULTS)
    .map(({ offer }) => offer);
}

/** The commands of a host that the settings and the policy leave on. */
export function commandsOf(settings: Settings, host: Host): Contract[] {
  return summaries
    .filter((summary) =>
      hostsOf(summary.toolsets).includes(host) && isEnabled(summary, settings) &&
      allowsTool(summary, settings)
    )
    .flatMap(({ name }) => findContract(name) ?? []);
}

/** What to do when nothing fits. */
export function wayByScript(host: Host): string {
  return [
    "No skill or command fits. Try the usual CAD term for it, or write C#",
    `and send it as code to ${host}_query, or to ${host}_execute for a change.`,
    `${host}_skills gives the globals with {action: "guide", topic: "csharp"} and the API with {action: "api_lookup", query}.`,
  ].join(" ");
}

export function firstSentence(text: string): string {
  return text.split(/(?<=\.) (?=[A-Z])/)[0] ?? "";
}

export function offersFor(settings: Settings, host: Host): HostOffer[] {
  const { skills } = loadCatalogue(settings, host);
  const commands = commandsOf(settings, host);
  const runsSkills = commands.some(({ local }) => local === "script");
  return [
    ...runsSkills ? skills.map(skillOffer) : [],
    ...commands.filter(({ local = "" }) => !MEANS.includes(local)).map(commandOffer),
  ];
}

function skillOffer(skill: Skill): HostOffer {
  const { name, description, aliases, category, workflowTags, parameters } = skill;
  return {
    ...{ skill, name, description, aliases },
    choices: [category, ...workflowTags].join(". "),
    writes: skill.requiresWrite,
    takesAnything: parameters.some(({ type }) => type === "where"),
  };
}

function commandOffer(contract: Contract): HostOffer {
  const { name, description, aliases = [], effect } = contract;
  const options: [string, Schema][] = Object.entries(contract.arguments.properties ?? {});
  return {
    ...{ contract, name, description, aliases },
    choices: options.flatMap(([, option]) => option.enum ?? []).join(". "),
    writes: effect !== "read",
    takesAnything: options.some(([key]) => /(^|_)(ids?|where)$|^objects$/.test(key)) &&
      !name.startsWith("gh_"),
  };
}
