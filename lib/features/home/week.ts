import { itemsOf } from "@/lib/document/derive";
import { dayIn } from "@/lib/language/days";
import { agendaOf } from "@/lib/pipeline/ledger/agenda";
import type { Team } from "@/lib/platform/permissions";
import { whoHasNotReported } from "../reports/submitted";
import { lastMeeting } from "../tasks/ledger";
import { listTasks } from "../tasks/list";
import { findHistories, OPEN } from "../tasks/queries";

const SHOWN_OVERDUE = 5;
const SHOWN_P0 = 8;

/** Who has not reported, what is overdue, and what the next meeting should take up. */
export async function thisWeek({ id, timeZone }: Team) {
  const today = dayIn(timeZone);
  const [unreported, overdue, open, last] = await Promise.all([
    whoHasNotReported(id, today),
    listTasks(id, { state: "overdue" }, today, 1, SHOWN_OVERDUE),
    findHistories(id, { ...OPEN, priority: "P0", idea: null }),
    lastMeeting(id, today),
  ]);
  const agenda = agendaOf(open, today).map(({ task: { id, title, owners }, reason }) => ({
    id,
    title,
    owners,
    reason,
  }));
  const problems = last && { meetingId: last.id, count: itemsOf(last.content, "problem").length };
  return { today, unreported, overdue, agenda: agenda.slice(0, SHOWN_P0), openP0: agenda.length, problems };
}

export type Week = Awaited<ReturnType<typeof thisWeek>>;
