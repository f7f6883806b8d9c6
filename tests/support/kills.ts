// Kills a headless host at random moments while a client works, and checks that every acknowledged edit comes back.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { JsonObject } from "../../src/base/json.ts";
import type { KillSubject } from "./kill_subjects.ts";
import { seededRandom } from "./random.ts";
import { connect, makeHome, startHeadless, type TestClient } from "./session.ts";

export interface KillReport {
  acknowledged: number;
  /** How many kills fell in each kind of call. */
  interrupted: Record<string, number>;
  losses: string[];
}

/** A call, with the marks that there are if it takes effect. It resolves to whether it did. */
interface Step {
  name: string;
  after: number[];
  run(): Promise<unknown>;
}

const KILLS_PER_FILE = 25;
const LONGEST_LIFE_MS = 600;

export async function runKills(subject: KillSubject, kills: number, seed: number): Promise<KillReport> {
  const report: KillReport = { acknowledged: 0, interrupted: {}, losses: [] };
  const random = seededRandom(seed);
  for (let done = 0; done < kills; done += KILLS_PER_FILE) {
    using home = makeHome();
    await using cad = await connect(home.path);
    const path = join(home.path, `document${subject.extension}`);
    const trial = new Trial(subject, cad, path, random, report);
    for (let left = Math.min(KILLS_PER_FILE, kills - done); left >= 0; left--) {
      const host = await startHeadless(home.path, path);
      try {
        await trial.recoverAndCheck();
        if (left === 0) break;
        // On a slow machine a new host would otherwise never get past compiling its first edit.
        await trial.editOnce();
        await trial.workUntil(pause(random() * LONGEST_LIFE_MS).then(() => host.stop()));
      } finally {
        await host.stop();
      }
    }
  }
  return report;
}

/** The life of one file, through many hosts. */
class Trial {
  #marks: number[] = [];
  #undone: number[] = [];
  #lastMark = 0;
  #drawing: JsonObject = {};
  /** The call whose reply never came. Its change may be there or not, but never in part. */
  #inDoubt: Step | undefined;

  constructor(
    readonly subject: KillSubject,
    readonly cad: TestClient,
    readonly path: string,
    readonly random: () => number,
    readonly report: KillReport,
  ) {}

  async recoverAndCheck(): Promise<void> {
    const { instances } = await this.cad.call("cad_status");
    if (instances[0].recoverable) await this.cad.call("open_document", { path: this.path, recover: true });
    this.#drawing = (await this.cad.call("cad_status")).instances[0].activeDrawing;
    const found = (await this.subject.marks(this.cad)).sort((first, second) => first - second);
    if (String(found) !== String(this.#marks) && String(found) !== String(this.#inDoubt?.after)) {
      this.report.losses.push(
        `After a kill in ${this.#inDoubt?.name}: expected ${this.#marks}, found ${found}`,
      );
    }
    this.#adopt(found);
  }

  editOnce(): Promise<void> {
    return this.#take(this.#newEdit());
  }

  async workUntil(killed: Promise<unknown>): Promise<void> {
    for (;;) {
      const step = this.#inDoubt = this.#choose();
      try {
        await this.#take(step);
      } catch (error) {
        await killed;
        if (!/TRANSPORT|NO_HOST|CONNECTION|UNKNOWN|unknown/.test(String(error))) throw error;
        this.report.interrupted[step.name] = (this.report.interrupted[step.name] ?? 0) + 1;
        return;
      }
    }
  }

  async #take(step: Step): Promise<void> {
    if (await step.run() !== false) this.#adopt(step.after);
    this.report.acknowledged++;
  }

  #adopt(marks: number[]): void {
    if (marks.length < this.#marks.length) this.#undone.push(...this.#marks.slice(-1));
    else if (marks.length > this.#marks.length && marks.at(-1) === this.#undone.at(-1)) this.#undone.pop();
    this.#marks = marks;
  }

  #choose(): Step {
    const [cad, marks, roll] = [this.cad, this.#marks, this.random()];
    if (roll < 0.08) return { name: "save", after: marks, run: () => cad.call("save_document") };
    if (roll < 0.25 && this.subject.canUndo) {
      return {
        name: "undo",
        after: marks.slice(0, -1),
        run: async () => (await cad.call("undo")).undone_steps > 0,
      };
    }
    if (roll < 0.35 && this.subject.canUndo) {
      const after = [...marks, ...this.#undone.slice(-1)];
      return { name: "redo", after, run: async () => (await cad.call("redo")).redone_steps > 0 };
    }
    return this.#newEdit();
  }

  #newEdit(): Step {
    const [cad, marks, mark] = [this.cad, this.#marks, ++this.#lastMark];
    const edit = this.subject.edits[mark % this.subject.edits.length];
    return { name: "edit", after: [...marks, mark], run: async () => await edit?.(cad, mark, this.#drawing) };
  }
}
