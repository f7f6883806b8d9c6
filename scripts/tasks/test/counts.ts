export interface TestCounts {
  passed: number;
  failed: number;
  skipped: number;
}

const DENO_SUMMARY = /(\d+) passed.*\| (\d+) failed.*?(?:\| (\d+) ignored.*)?$/m;
const XUNIT_SUMMARY = /Total: (\d+), Errors: \d+, Failed: (\d+), Skipped: (\d+)/;

/** The figures of a test runner's summary line, or undefined for any other output. */
export function readTestCounts(output: string): TestCounts | undefined {
  const deno = DENO_SUMMARY.exec(output);
  if (deno) return { passed: Number(deno[1]), failed: Number(deno[2]), skipped: Number(deno[3] ?? 0) };

  const xunit = XUNIT_SUMMARY.exec(output);
  if (!xunit) return undefined;
  const [failed, skipped] = [Number(xunit[2]), Number(xunit[3])];
  return { passed: Number(xunit[1]) - failed - skipped, failed, skipped };
}

/** Adds up test runs. A suite that runs several times counts once, by its worst run. */
export class Tally {
  readonly #suites = new Map<string, TestCounts>();

  /** A check that is no test runner has no `counts`, and counts only if it fails. */
  add(suite: string, success: boolean, counts: TestCounts | undefined): void {
    const { passed = 0, failed = 0, skipped = 0 } = counts ?? {};
    const run = { passed, failed: success ? 0 : Math.max(failed, 1), skipped };
    const earlier = this.#suites.get(suite);
    const isWorse = !earlier || (run.failed - earlier.failed || run.skipped - earlier.skipped) > 0;
    if (isWorse) this.#suites.set(suite, run);
  }

  totals(): TestCounts {
    const sum = (key: keyof TestCounts) =>
      [...this.#suites.values()].reduce((total, run) => total + run[key], 0);
    return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
  }
}
