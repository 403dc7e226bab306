import { expect } from "@playwright/test";
import { addition } from "@/lib/document/edits";
import type { App } from "./app";
import { type Caller, callerOf } from "./calls";
import { sql } from "./sql";

export const DAY = "2026-03-10";
export const TALK = `${DAY} 周会.txt`;
export const PASSWORD = "correct horse";

export const upload = (name: string, text: string) => [{ name, file: new Blob([text]) }];

/**
 * Fills a team with a row of every kind. What the whole team may see holds the word `open`; what only editors may see
 * holds `hidden`. Its plain member is 许澄, who owns none of it.
 */
export async function fillTeam(app: App, owner: Caller, team: string, { open, hidden }: Record<string, string>) {
  const act = (name: string, input: unknown) => owner.call(name, team, input);
  const first = async (text: string, ...values: unknown[]) => (await sql(app.databaseUrl, text, [team, ...values]))[0];
  const idIn = async (table: string) => (await first(`SELECT id FROM "${table}" WHERE "teamId" = $1`)).id;
  const line = async (name: string) =>
    (await first(`SELECT id FROM "Member" WHERE "teamId" = $1 AND name = $2`, name)).id;
  const revisionOf = async (id: string) =>
    (await first(`SELECT revision FROM "Document" WHERE "teamId" = $1 AND id = $2`, id)).revision;
  const add = (id: string, kind, chapter: string, fields: object) => {
    const evidence = [{ source: TALK, lines: [1, 1], quote: `迁移 ${hidden}` }];
    return act("saveAction", { id, changes: [{ ...addition({ kind, chapter, fields, evidence }), base: 0 }] });
  };
  async function meeting(text: string) {
    const { id } = await act("createMeetingAction", upload(TALK, text));
    await act("generateAction", { id });
    await untilIdle(app);
    return id;
  }

  const roster = `姓名,邮箱\n方远,\n唐宁,${hidden}@example.com\n许澄,\n何川,\n`;
  await act("importRosterAction", upload("名单.csv", roster));
  await act("setTermAction", { heard: "瑞迪斯", term: hidden });
  const { userId } = await first(`SELECT "userId" FROM "Access" WHERE "teamId" = $1`);
  await act("linkAccountAction", { userId, memberId: await line("唐宁") });
  await act("addNoteAction", { day: DAY, text: `迁移 ${hidden}` });

  const published = await meeting(`方远：${hidden}\n唐宁：嗯。\n方远：散会。\n`);
  await add(published, "task", "tasks", { title: `迁移 ${open}`, owners: "唐宁", priority: "P0", due: DAY });
  await add(published, "feedback", "members", { member: "唐宁", tone: "criticism", text: `迁移 ${hidden}` });
  await act("publishAction", { id: published, revision: await revisionOf(published) });
  const task = await idIn("Task");
  await add(published, "decision", "decisions", { text: `发布之后才写的迁移 ${hidden}` });

  const draft = await meeting(`方远：唐宁，你周五前把 ${hidden} 迁移做完。\n唐宁：好的。\n方远：散会。\n`);
  const binned = await meeting(`方远：我们决定不做 ${hidden} 迁移了。\n唐宁：好的。\n方远：散会。\n`);
  await act("publishAction", { id: binned, revision: await revisionOf(binned) });
  await act("moveToBinAction", { id: binned });
  await act("requestAction", { request: "", kind: "personal", day: DAY });
  await act("requestAction", { request: "", kind: "group", day: DAY });
  await act("startStatusAction", { from: DAY, to: DAY });
  await act("captureIdeaAction", { text: `迁移 ${open}`, priority: "P1" });
  await act("addAgentAction", { name: "助手", prompt: hidden, skills: "写作" });
  await act("removeMemberAction", { id: await line("何川") });
  await act("inviteAction", { role: "owner", memberId: null });
  await untilIdle(app);
  await first(
    `WITH waiting AS (INSERT INTO "InboxItem" (id, "teamId", key, kind, title) VALUES ($1 || 'i', $1, $1 || 'i', 'note', $2))
     INSERT INTO "Delivery" (id, "teamId", key, channel, "memberId", "documentId", message, state)
     VALUES ($1 || 'd', $1, 'd', 'mail', $3, $4, $5, 'draft')`,
    JSON.stringify([hidden, hidden]),
    await line("唐宁"),
    published,
    { title: hidden, language: "zh", sections: [] },
  );

  const member = callerOf(app);
  const link = await act("inviteAction", { role: "member", memberId: await line("许澄") });
  await member.call("joinAction", {
    token: link.split("/").at(-1),
    name: "许澄",
    email: `${team}@example.com`,
    password: PASSWORD,
  });
  return { team, userId, member, memberLine: await line("许澄"), line: await line("唐宁"), published, draft, task };
}

export const untilIdle = (app: App) =>
  expect
    .poll(() => sql(app.databaseUrl, "SELECT task_identifier FROM graphile_worker.jobs WHERE run_at <= now()"), {
      timeout: 60_000,
    })
    .toEqual([]);

/** Every row of every table that hangs, by any chain of ids, from one of these. New tables need no mention here. */
export async function rowsUnder(app: App, ...roots: string[]) {
  const tables = await sql(app.databaseUrl, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const everything = tables.map(
    ({ tablename }) => `SELECT '${tablename}' AS "table", to_jsonb(t) AS row FROM "${tablename}" t`,
  );
  const rows = await sql(app.databaseUrl, everything.join(" UNION ALL "));
  const ids = new Set<unknown>(roots);
  for (;;) {
    const found = rows.filter(({ row }) => Object.values(row).some((value) => ids.has(value)));
    const more = found.filter(({ row }) => typeof row.id === "string" && !ids.has(row.id));
    if (more.length === 0) return found;
    for (const { row } of more) ids.add(row.id);
  }
}
