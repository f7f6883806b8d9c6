import { scenarios } from "../../../generated/scenarios.ts";
import { printError } from "../../base/output.ts";
import type { Instance } from "../../bridge/instance.ts";
import type { Session } from "../../calls/session.ts";
import { type Host, HOSTS } from "../../hosts/hosts.ts";
import { connectedHosts, connectionLinks, pluginFaults } from "./links.ts";
import { inLayers } from "./order.ts";
import type { Progress, Report } from "./report.ts";
import { Runner } from "./runner.ts";
import type { Verdict } from "./verdict.ts";

export interface TrialOptions {
  report: Report | undefined;
  isChosen(scenario: string): boolean;
  onVerdict(verdict: Verdict): void;
}

/** One run of selftest: each host's links from the listener upward, and then its scenarios. */
export class Trial {
  readonly #session: Session;
  readonly #options: TrialOptions;
  readonly #verdicts: Verdict[] = [];
  /** The hosts whose documents were found empty. */
  readonly #runners = new Map<Host, Runner>();
  #instances: Instance[] = [];

  constructor(session: Session, options: TrialOptions) {
    this.#session = session;
    this.#options = options;
  }

  async run(): Promise<Progress> {
    await this.#save("It was still looking for a host.");
    const folder = Deno.makeTempDirSync({ prefix: "cadbridge-selftest-" });
    try {
      const stopped = await this.#checkLinks(folder) ?? await this.#playScenarios();
      await this.#save(stopped);
      return { verdicts: this.#verdicts, stopped };
    } finally {
      // The last scenario leaves Rhino in a file there, which it may keep locked.
      await Deno.remove(folder, { recursive: true }).catch(() => printError(`Left ${folder} behind.`));
    }
  }

  /** Gives the reason why no scenario may be played, if there is one. */
  async #checkLinks(folder: string): Promise<string | undefined> {
    const { settings } = this.#session;
    const found = await connectedHosts(this.#session);
    if (typeof found === "string") {
      this.#add(...pluginFaults(settings), { name: "link: listener", status: "failed", reason: found });
      return "selftest found no host to play on.";
    }

    this.#instances = found;
    for (const instance of found) {
      const { product } = HOSTS[instance.host];
      await this.#save(`It was still checking the links to ${product}.`);
      if (!this.#add(...await connectionLinks(instance, settings))) continue;
      const runner = new Runner(this.#session, instance, folder);
      this.#add(await runner.checkCompiler());
      const { verdict, objection } = await runner.checkDocument();
      if (!this.#add(verdict)) continue;
      if (objection) {
        return `selftest changes the document, and ${objection}. Open a new, empty one in ${product} first.`;
      }
      this.#runners.set(instance.host, runner);
    }
    return this.#runners.size === 0 ? "selftest could reach no document." : undefined;
  }

  /** Gives the reason for ending early, if there is one. */
  async #playScenarios(): Promise<string | undefined> {
    let hasPlayed = false;
    for (const scenario of inLayers(scenarios)) {
      const runner = this.#runners.get(scenario.host ?? "rhino");
      if (!runner || !this.#options.isChosen(scenario.name)) continue;
      await this.#save(`It was still playing "${scenario.name}".`);
      const verdict = await runner.play(scenario);
      this.#add(verdict);
      hasPlayed ||= verdict.status !== "skipped";
      if (runner.strayed) {
        return "selftest stopped, because the host closed or went to another document. That one was not touched. " +
          `If it crashed, start it again and add --skip "${scenario.name}".`;
      }
    }
    return hasPlayed ? undefined : "No chosen scenario can be played on this host.";
  }

  /** Gives whether the last of them passed. */
  #add(...verdicts: Verdict[]): boolean {
    this.#verdicts.push(...verdicts);
    verdicts.forEach(this.#options.onVerdict);
    return verdicts.at(-1)?.status === "passed";
  }

  async #save(stopped: string | undefined): Promise<void> {
    const { report } = this.#options;
    await report?.observe(this.#instances);
    report?.save({ verdicts: this.#verdicts, stopped });
  }
}
