import { allRoutes } from "@/e2e/support/calls";
import { invite } from "@/lib/features/accounts/invites";
import { ownTasksLink } from "@/lib/features/owner/link";
import { periodFor } from "@/lib/features/reports/calendar";
import { linkFor } from "@/lib/features/reports/reminders";
import { takeRequest } from "@/lib/features/reports/request";
import { captureIdea } from "@/lib/features/secretary/capture";
import { startStatusReport } from "@/lib/features/status/start";
import { dayIn } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import { db } from "@/lib/platform/db";
import { signLink } from "@/lib/platform/links";
import type { Viewer } from "@/lib/platform/permissions";
import type { Client } from "./client";
import { meetingOf, untilWritten } from "./meetings";
import { repeated } from "./timing";

const TIMES = 20;

/** An address for each page that shows one thing, which is made here if the history has none. */
async function addressesFor(viewer: Viewer, meeting: string): Promise<Record<string, string>> {
  const { team } = viewer;
  const [home, day] = [`/t/${team.id}`, dayIn(team.timeZone)];
  const member = await db().member.findFirstOrThrow({ where: { teamId: team.id, owesReport: true } });
  const task = await db().task.findFirstOrThrow({
    where: { teamId: team.id },
    orderBy: { events: { _count: "desc" } },
  });
  const [report] = (await takeRequest({ ...viewer, member }, { request: "", kind: "personal", day })).started;
  const status = await startStatusReport(viewer);
  const idea = await captureIdea(viewer, { text: "做一个发票查验的页面。", priority: "P1" });
  const own = ownTasksLink(translator("zh"))?.signed;
  if (!own || !report || !("id" in report)) throw new Error("There is no report or no link to time.");
  await untilWritten(status);
  return {
    "/t/[team]/meetings/[id]": `${home}/meetings/${meeting}`,
    "/t/[team]/documents/[id]": `${home}/documents/${status}`,
    "/t/[team]/reports/[id]": `${home}/reports/${report.id}`,
    "/t/[team]/ideas/[id]": `${home}/ideas/${idea}`,
    "/t/[team]/tasks/[id]": `${home}/tasks/${task.id}`,
    "/join/[token]": `/join/${await invite(viewer, { role: "member", memberId: null })}`,
    "/my/[token]": `/my/${await signLink(own.purpose, member.id, own.days)}`,
    "/report/[day]/[token]": await linkFor(team, member.id, await periodFor(team.id, "personal", day)),
  };
}

/** Every page of the app, and the calls that people wait for, one request at a time. */
export async function timeRequests(client: Client, viewer: Viewer): Promise<void> {
  const [id, home] = [await meetingOf(client), `/t/${client.teamId}`];
  const addresses = await addressesFor(viewer, id);
  const work = new Map<string, () => Promise<unknown>>();
  for (const route of allRoutes().filter((route) => !route.endsWith("/export")))
    work.set(route, () => client.get(addresses[route] ?? route.replace("/t/[team]", home)));
  work.set("tasks of any state", () => client.get(`${home}/tasks?state=all`));
  for (const format of ["md", "json", "docx", "xlsx"])
    work.set(`export ${format}`, () => client.get(`${home}/documents/${id}/export?format=${format}&full`));
  work.set("save", () => client.save(id));
  work.set("publish preview", () => client.call("previewLedgerAction", { id }));
  work.set("search, a common word", () => client.call("searchAction", { query: "问题" }));
  work.set("search, a word that is nowhere", () => client.call("searchAction", { query: "龙舟" }));
  work.set("ask, with no model", async () => (await client.send("askAction", { query: "压测是谁负责的？" })).text());
  const rows: Record<string, object> = {};
  for (const [name, request] of work) rows[name] = await repeated(TIMES, request);
  console.table(rows);
}
