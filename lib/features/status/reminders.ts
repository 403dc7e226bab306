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

interface Chased {
  day: Day;
  tasks: { id: string }[];
}

const REMINDERS = { key: { startsWith: "chase:" } };

/** Reminders since the period began or since Monday, whichever is longer ago. Periods share their first and last day. */
async function chasedLately(tx: Transaction, teamId: string, period: Period, today: Day) {
  const [since = today] = [addDays(period.from, 1), mondayOf(today)].sort();
  const rows = await tx.delivery.findMany({
    where: { teamId, ...REMINDERS, tells: { path: ["day"], gte: since } },
    select: { memberId: true, tells: true },
  });
  return new Set(
    rows.flatMap(({ memberId, tells }) => fromColumn<Chased>(tells).tasks.map(({ id }) => `${memberId}:${id}`)),
  );
}

/** Drafts one mail for each owner, of the tasks they were not chased for yet. Call it under the ledger's lock. */
export async function draftReminders(
  tx: Transaction,
  team: Team,
  documentId: string,
  period: Period,
  results: Result[],
) {
  const [teamId, today] = [team.id, dayIn(team.timeZone)];
  await withdrawUnsent(tx, teamId, { ...REMINDERS, document: { deletedAt: { not: null } } });
  const chased = await chasedLately(tx, teamId, period, today);
  // A report on a past period must not chase what has since ended or changed hands.
  const open = await findTasks(teamId, { state: { in: [...OPEN_STATES] } }, tx);
  for (const { id: memberId, name } of await rosterOf(teamId, tx)) {
    const isStillTheirs = (id: string) => open.some((task) => task.id === id && task.owners.includes(name));
    const due = results.filter(
      ({ owners, unit: { task } }) =>
        owners.includes(name) && isStillTheirs(task.id) && !chased.has(`${memberId}:${task.id}`),
    );
    if (due.length === 0) continue;
    const tells: Chased = { day: today, tasks: due.map(({ unit }) => ({ id: unit.task.id })) };
    await queueDelivery(tx, {
      ...{ teamId, documentId, tells, to: { memberId }, draft: true },
      key: `chase:${memberId}:${sha256(JSON.stringify(tells))}`,
      message: { ...reminderMail(name, due, team.language), link: ownTasksLink(translator(team.language)) },
    });
  }
}
