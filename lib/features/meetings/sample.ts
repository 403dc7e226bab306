import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { db } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";
import { createTeam } from "../teams/mutations";
import { createMeeting } from "./mutations";

async function sampleFiles() {
  const folder = join(/* turbopackIgnore: true */ process.cwd(), "samples/weeks/week-1");
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && entry.name !== "gold.json")
    .map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(paths.map(async (path) => ({ name: relative(folder, path), bytes: await readFile(path) })));
}

/** Puts the sample week in the user's own sample team, and returns its page. */
export async function openSample({ userId, team: { timeZone } }: Viewer): Promise<string> {
  const team =
    (await db().team.findFirst({ where: { sample: true, access: { some: { userId, role: "owner" } } } })) ??
    (await createTeam(db(), userId, { name: "示例团队 Sample", timeZone, language: "zh", sample: true }));
  const { id } =
    (await db().document.findFirst({
      where: { teamId: team.id, kind: "minutes", deletedAt: null },
      select: { id: true },
    })) ?? (await createMeeting(team, await sampleFiles()));
  return `/t/${team.id}/meetings/${id}`;
}
