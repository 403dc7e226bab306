import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { jiyao } from "./support/app";

test("help and the version are printed, in the terminal's language", async () => {
  expect(await jiyao(["--help"])).toEqual({ status: 0, output: expect.stringContaining("Usage: jiyao") });
  expect((await jiyao(["backup", "-h"], { LC_ALL: "zh_CN.UTF-8" })).output).toContain("用法");
  expect((await jiyao(["--version"])).output).toMatch(/^\d+\.\d+\.\d+\n$/);
});

for (const args of [["launch"], ["constructor"], ["--port"], ["serve", "now"], ["backup"], ["restore", "a", "b"]]) {
  test(`jiyao ${args.join(" ")} is wrong usage`, async () => {
    expect(await jiyao(args)).toEqual({ status: 2, output: expect.stringContaining("jiyao --help") });
  });
}

test("the package holds the app, its migrations and the sample week, and no settings, data or answers", () => {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { maxBuffer: 2 ** 26 });
  const paths = JSON.parse(String(listing))[0].files.map((file) => file.path);
  expect(paths).toEqual(
    expect.arrayContaining([
      "dist/main.js",
      "dist/app/server.js",
      "dist/app/node_modules/next/package.json",
      "dist/app/samples/weeks/week-1/team.json",
      expect.stringMatching(/^prisma\/migrations\/.+\.sql$/),
    ]),
  );
  expect(paths.filter((path) => /(^|\/)\.env|^(dist\/app\/)?data\/|gold\.json$/.test(path))).toEqual([]);
});
