// Gets the programs that the tests drive, where they are missing.
import { isRoot } from "@/cli/paths";
import { findBrowser, findProgram } from "./browser";
import { run, succeeds } from "./run";

function installFromDebian(packages: string[]): void {
  if (!isRoot || !findProgram("apt-get")) {
    console.error(`Some tests will fail until you install: ${packages.join(" ")}`);
    return;
  }
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}

const hasBrowser = findBrowser() || succeeds("node_modules/.bin/playwright", ["install", "--no-shell", "chromium"]);
const missing = [
  ...(hasBrowser ? [] : ["chromium", "fonts-noto-cjk"]),
  ...(findProgram("dovecot") ? [] : ["dovecot-imapd"]),
];
if (missing.length > 0) installFromDebian(missing);
