// Builds dist/ when the sources have changed: the command in dist/main.js, the web app in dist/app,
// and what its threads run in dist/thread.js.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import "./generate";
import { run } from "./run";
import { whenChanged } from "./stamp";

const SAMPLE_WEEK = "samples/weeks/week-1";
const SETTINGS = readdirSync(".").filter((name) =>
  /^(package|tsconfig|next\.|postcss|instrumentation|proxy)(?!.*tsbuildinfo)/.test(name),
);
const SOURCES = ["app", "cli", "components", "lib", "prisma", "public", "scripts/build.ts", SAMPLE_WEEK, ...SETTINGS];

function copy(from: string, to: string, isWanted: (path: string) => boolean = () => true): void {
  // Links are followed because `npm pack` drops them.
  if (existsSync(from)) cpSync(from, to, { recursive: true, dereference: true, filter: isWanted });
}

function buildApp(): void {
  run("node_modules/.bin/next", ["build"], { NEXT_TELEMETRY_DISABLED: "1" });
  rmSync("dist", { recursive: true, force: true });
  // By name, since Next also copies .env and whatever its tracing takes for an asset, which would then be packed.
  for (const name of ["server.js", "package.json", ".next", "node_modules"])
    copy(`.next/standalone/${name}`, `dist/app/${name}`);
  copy(".next/static", "dist/app/.next/static");
  copy("public", "dist/app/public");
  copy(SAMPLE_WEEK, `dist/app/${SAMPLE_WEEK}`, (path) => basename(path) !== "gold.json");
}

await whenChanged(SOURCES, "dist", async () => {
  buildApp();
  await build({
    entryPoints: { main: "cli/main.ts", thread: "lib/features/threads/main.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    charset: "utf8",
  });
});
