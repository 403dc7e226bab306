import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Refusal } from "@/lib/language/phrase";
import type { Account } from "./account";
import { unpackEmbedded, unpackedHome } from "./embedded";

const OLDEST_MAJOR = 14;

/** The bin folders of packages that keep one folder a version, newest first. */
function versioned(parent: string, prefix = ""): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(parent, name, "bin"));
}

function* candidates(): Generator<string> {
  if (process.env.JIYAO_POSTGRES_BIN) return yield process.env.JIYAO_POSTGRES_BIN;
  yield* versioned("/usr/lib/postgresql");
  yield* versioned("/usr", "pgsql-");
  yield* versioned("/opt/homebrew/opt", "postgresql");
  yield* versioned("/usr/local/opt", "postgresql");
  yield* (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  yield* versioned(unpackedHome);
  const embedded = unpackEmbedded();
  if (embedded) yield embedded;
}

/** 0 unless the folder has a whole server that this account can run. */
function majorVersion(bin: string, account?: Account): number {
  if (!["postgres", "initdb", "pg_ctl"].every((name) => existsSync(join(bin, name)))) return 0;
  const { stdout } = spawnSync(join(bin, "postgres"), ["--version"], { ...account, cwd: "/", encoding: "utf8" });
  return Number(stdout?.match(/\d+/)?.[0] ?? 0);
}

/** The folder of Postgres's programs. An existing cluster needs the `major` version that made it. */
export function findBinaries(account?: Account, major?: number): string {
  for (const bin of candidates()) {
    const found = majorVersion(bin, account);
    if (major ? found === major : found >= OLDEST_MAJOR) return bin;
  }
  const wanted = major ?? `${OLDEST_MAJOR}+`;
  throw new Refusal(
    `找不到 PostgreSQL ${wanted}。请安装它，或用 JIYAO_POSTGRES_BIN 指明它的 bin 文件夹，或设置 DATABASE_URL。`,
    `PostgreSQL ${wanted} was not found. Install it, name its bin folder in JIYAO_POSTGRES_BIN, or set DATABASE_URL.`,
  );
}
