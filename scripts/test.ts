// npm test: unit and database tests, then browser tests against the production build, then one total.
import { existsSync, readFileSync, rmSync } from "node:fs";
import "./test-tools";
import "./build";
import { succeeds } from "./run";

const UNIT_REPORT = "node_modules/.cache/vitest.json";
const BROWSER_REPORT = "node_modules/.cache/playwright.json";

const read = (report: string) => (existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {});

for (const report of [UNIT_REPORT, BROWSER_REPORT]) rmSync(report, { force: true });
const unitOk = succeeds("vitest", ["run", "--reporter=default", "--reporter=json", `--outputFile=${UNIT_REPORT}`]);
const browserOk = succeeds("playwright", ["test", "--reporter=list,json"], {
  PLAYWRIGHT_JSON_OUTPUT_FILE: BROWSER_REPORT,
});

const { numPassedTests = 0, numFailedTests = 0 } = read(UNIT_REPORT);
const { expected = 0, unexpected = 0 } = read(BROWSER_REPORT).stats ?? {};
// A runner can fail with no failed test, as when a file doesn't load.
const failed = (unitOk ? 0 : numFailedTests || 1) + (browserOk ? 0 : unexpected || 1);
console.log(`\n${numPassedTests + expected} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
