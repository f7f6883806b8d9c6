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
