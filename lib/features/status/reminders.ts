import { addDays, type Day, dayIn, mondayOf } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import { OPEN_STATES } from "@/lib/pipeline/ledger/states";
import type { Period } from "@/lib/pipeline/reports/weeks";
import { reminderMail } from "@/lib/pipeline/status/reminder";
import type { Result } from "@/lib/pipeline/status/run";
import { fromColumn, type Transaction } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { sha256 } from "@/lib/platform/secrets";
import { queueDelivery } from "../deliveries/queue";
import { withdrawUnsent } from "../deliveries/state";
import { ownTasksLink } from "../owner/link";
import { rosterOf } from "../roster/queries";
import { findTasks } from "../tasks/queries";

/** What a reminder tells. */
interface Chased {
  day: Day;
  tasks: { id: string }[];
}

const REMINDERS = { key: { startsWith: "chase:" } };

async function remindersTo(tx: Transaction, { id: teamId, timeZone }: Team, memberId: string) {
  const where = { teamId, memberId, ...REMINDERS };
  const rows = await tx.delivery.findMany({ where, select: { id: true, state: true, sentAt: true, tells: true } });
  return rows.map(({ id, state, sentAt, tells }) => {
    const { day, tasks } = fromColumn<Chased>(tells);
    return { id, state, day: sentAt ? dayIn(timeZone, sentAt) : day, taskIds: tasks.map((task) => task.id) };
  });
}

/** Drafts one mail for each owner, of the tasks they were not chased for lately. Call it under the ledger's lock. */
export async function draftReminders(
  tx: Transaction,
  team: Team,
  documentId: string,
  period: Period,
  results: Result[],
) {
  const [teamId, today] = [team.id, dayIn(team.timeZone)];
  // Lately is this period or this week. A period's first day was the last one's last.
  const [since = today] = [addDays(period.from, 1), mondayOf(today)].sort();
  await withdrawUnsent(tx, teamId, { ...REMINDERS, document: { deletedAt: { not: null } } });
  const open = await findTasks(teamId, { state: { in: [...OPEN_STATES] } }, tx);
  for (const { id: memberId, name } of await rosterOf(teamId, tx)) {
    // Neither a past period nor a waiting draft may chase what has since ended or changed hands.
    const isTheirs = (id: string) => open.some((task) => task.id === id && task.owners.includes(name));
    const wanted = results.filter(({ owners, unit }) => owners.includes(name) && isTheirs(unit.task.id));
    const isWanted = (id: string) => wanted.some(({ unit }) => unit.task.id === id);
    const stale = (await remindersTo(tx, team, memberId)).filter(
      ({ state, day, taskIds }) =>
        state !== "skipped" && (!taskIds.every(isTheirs) || (day < since && taskIds.some(isWanted))),
    );
    await withdrawUnsent(tx, teamId, { id: { in: stale.map(({ id }) => id) } });
    const chased = (await remindersTo(tx, team, memberId)).flatMap(({ day, taskIds }) => (day >= since ? taskIds : []));
    const due = wanted.filter(({ unit }) => !chased.includes(unit.task.id));
    if (due.length === 0) continue;
    const tells: Chased = { day: today, tasks: due.map(({ unit }) => ({ id: unit.task.id })) };
    await queueDelivery(tx, {
      ...{ teamId, documentId, tells, to: { memberId }, draft: true },
      key: `chase:${memberId}:${sha256(JSON.stringify(tells))}`,
      message: { ...reminderMail(name, due, team.language), link: ownTasksLink(translator(team.language)) },
    });
  }
}
