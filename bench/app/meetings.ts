import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/platform/db";
import type { InputFile } from "@/lib/sources/types";
import type { Client } from "./client";
import { uploadOf } from "./inputs";

/** The id of the team's latest published meeting, or of one that many weeks earlier. */
export async function meetingOf({ teamId }: Client, weeksAgo = 0): Promise<string> {
  const where = { teamId, kind: "minutes", published: { not: null } };
  const query = { where, orderBy: { day: "desc" }, skip: weeksAgo, select: { id: true } } as const;
  return (await db().document.findFirstOrThrow(query)).id;
}

export async function upload(client: Client, files: InputFile[]): Promise<string> {
  const { id, refused } = await client.call<{ id: string; refused: [] }>("createMeetingAction", uploadOf(files));
  if (refused.length > 0) throw new Error(`Refused: ${JSON.stringify(refused)}`);
  return id;
}

export async function untilWritten(documentId: string): Promise<void> {
  for (;;) {
    const { state, error } = await db().run.findFirstOrThrow({ where: { documentId }, orderBy: { startedAt: "desc" } });
    if (state === "done") return;
    if (state !== "running") throw new Error(`A run failed: ${error}`);
    await sleep(200);
  }
}

export async function generate(client: Client, id: string): Promise<void> {
  await client.call("generateAction", { id });
  await untilWritten(id);
}
