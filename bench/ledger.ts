// npx tsx bench/ledger.ts: what the ledger's pages and search load, in a team with five years of weekly meetings.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDatabase } from "@/cli/database/temporary";
import { emptyDraft } from "@/lib/document/draft";
import { type Item, listField } from "@/lib/document/items";
import { changeDocument, createDocument, writeDraft } from "@/lib/features/documents/store";
import { listMeetings } from "@/lib/features/home/meetings";
import { thisWeek } from "@/lib/features/home/week";
import { previewLedger, publishMeeting } from "@/lib/features/publishing/publish";
import { passagesAbout, search } from "@/lib/features/search/search";
import { readFiles, storeSources } from "@/lib/features/sources/mutations";
import { taskDetail } from "@/lib/features/tasks/detail";
import { ledgerFor } from "@/lib/features/tasks/ledger";
import { gridOf, listTasks } from "@/lib/features/tasks/list";
import { addDays, dayIn } from "@/lib/language/days";
import { termsOfQuestion } from "@/lib/pipeline/ask/answer";
import { writeMinutes } from "@/lib/pipeline/minutes";
import { inputOf, type OpenTask } from "@/lib/pipeline/minutes/input";
import { db, pool } from "@/lib/platform/db";
import type { Viewer } from "@/lib/platform/permissions";

const MEETINGS = 260;
const NEW_TASKS = 12;
const RUNS = 9;
const FOLDER = "samples/weeks/week-2";
const today = dayIn("UTC");

/** Two of three open tasks are done each week, and the others carried. */
function followUps({ id: taskId, title, owners, priority }: OpenTask, at: number): Item[] {
  const fields = { title, owners: listField(owners), priority: priority ?? "", outcome: at % 3 ? "done" : "carry" };
  const item = { taskId, fields, evidence: [], flags: [] };
  const progress: Item = { ...item, id: `progress-${taskId}`, kind: "progress", chapter: "progress" };
  return at % 3 ? [progress] : [progress, { ...item, id: `task-${taskId}`, kind: "task", chapter: "tasks" }];
}

/** Every meeting has the sample week's sources and chapters, and tasks of its own. */
async function fill(viewer: Viewer): Promise<string> {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => /\.(txt|md)$/.test(name));
  const { read } = await readFiles(names.map((name) => ({ name, bytes: readFileSync(join(FOLDER, name)) })));
  const sources = read.map(({ source }) => source);
  const draft = await writeMinutes(inputOf(sources, today), {
    model: null,
    signal: new AbortController().signal,
    show() {},
  });
  const rows = draft.items.filter(({ kind }) => kind === "task").slice(0, NEW_TASKS);
  const rest = draft.items.filter(({ kind }) => !["task", "progress", "facts"].includes(kind));
  const [teamId, blank] = [viewer.team.id, emptyDraft("weekly", "zh")];
  let id = "";
  for (let week = 0; week < MEETINGS; week++) {
    const day = addDays(today, 7 * (week - MEETINGS));
    id = (await createDocument(db(), { teamId, kind: "minutes", day, draft: blank })).id;
    const fresh = rows.map((row) => ({
      ...row,
      taskId: undefined,
      fields: { ...row.fields, title: `${row.fields.title} ${week}` },
    }));
    const items = [...(await ledgerFor(teamId, id, day)).openTasks.flatMap(followUps), ...fresh, ...rest];
    const revision = await changeDocument(id, async (document) => {
      await storeSources(document, read);
      await writeDraft(document, { ...draft, items });
      return document.revision;
    });
    await publishMeeting(viewer, id, revision);
    await search(viewer, "");
  }
  return id;
}

async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
}

process.env.DATABASE_URL = (await temporaryDatabase()).url;
process.env.JIYAO_SECRET = randomBytes(32).toString("hex");
const team = await db().team.create({ data: { name: "Bench", timeZone: "UTC", language: "zh" } });
const viewer: Viewer = { userId: "", name: "Bench", role: "editor", team, member: null };
const last = await fill(viewer);
await db().$executeRaw`ANALYZE`;
const task = await db().task.findFirstOrThrow();
const WORK = {
  home: () => Promise.all([listMeetings(viewer, 1), thisWeek(team)]),
  "tasks, any state": () => listTasks(team.id, { state: "all" }, today),
  "P0s by week": () => gridOf(team.id, 1),
  "a task": () => taskDetail(viewer, task.id),
  "publish dialog": () => previewLedger(team.id, last),
  "search, a common word": () => search(viewer, "问题"),
  "search, a word that is nowhere": () => search(viewer, "龙舟"),
  "passages for a question": () => passagesAbout(viewer, termsOfQuestion("上次的测试结果是谁负责的？")),
};
const rows: Record<string, number> = {};
for (const [name, work] of Object.entries(WORK)) rows[`${name} (ms)`] = await millisecondsFor(work);
console.table({ tasks: await db().task.count(), passages: await db().passage.count(), ...rows });
await pool().end();
process.exit();
