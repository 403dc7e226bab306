import { itemsOf } from "@/lib/document/derive";
import { dayIn } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { type AgendaReason, agendaOf } from "@/lib/pipeline/ledger/agenda";
import type { Team } from "@/lib/platform/permissions";
import { whoHasNotReported } from "../reports/submitted";
import { lastMeeting } from "../tasks/ledger";
import { listTasks } from "../tasks/list";
import { findHistories, OPEN } from "../tasks/queries";

const SHOWN_OVERDUE = 5;
const SHOWN_P0 = 8;

interface AgendaItem {
  /** Below the team's address. */
  path: string;
  words: Phrase;
  reason?: AgendaReason;
}

const summed = (count: number, path: string, ...words: Phrase): AgendaItem[] => (count > 0 ? [{ path, words }] : []);

/** Who has not reported, what is overdue, and what the next meeting should take up. */
export async function thisWeek({ id, timeZone }: Team) {
  const today = dayIn(timeZone);
  const [unreported, overdue, open, last] = await Promise.all([
    whoHasNotReported(id, today),
    listTasks(id, { state: "overdue" }, today, 1, SHOWN_OVERDUE),
    findHistories(id, { ...OPEN, priority: "P0" }),
    lastMeeting(id, today),
  ]);
  const p0s = agendaOf(open, today).map(
    ({ task, reason }): AgendaItem => ({ path: `/tasks/${task.id}`, words: [task.title, task.title], reason }),
  );
  const more = p0s.length - SHOWN_P0;
  const late = overdue.total - p0s.filter(({ reason }) => reason === "overdue").length;
  const problems = last ? itemsOf(last.content, "problem").length : 0;
  const agenda = [
    ...p0s.slice(0, SHOWN_P0),
    ...summed(more, "/tasks?priority=P0", `另外 ${more} 项 P0`, `Other P0s: ${more}`),
    ...summed(late, "/tasks?state=overdue", `${late} 项逾期的非 P0 任务`, `Overdue, below P0: ${late}`),
    ...summed(
      problems,
      `/meetings/${last?.id}`,
      `上次留下的 ${problems} 个问题`,
      `Last meeting's problems: ${problems}`,
    ),
  ];
  return { today, unreported, overdue, agenda };
}

export type Week = Awaited<ReturnType<typeof thisWeek>>;
