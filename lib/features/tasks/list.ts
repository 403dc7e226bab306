import { addDays, type Day, dateOf, dayOf, daysBetween, mondayOf } from "@/lib/language/days";
import { PRIORITIES } from "@/lib/language/work";
import { stepsOf } from "@/lib/pipeline/ledger/fold";
import { isOpen, TASK_STATES } from "@/lib/pipeline/ledger/states";
import { markOfWeek } from "@/lib/pipeline/ledger/weeks";
import { containing, db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/generated/client";
import { findHistories, OPEN } from "./queries";
import { taskOf } from "./rows";

const PAGE_SIZE = 40;
const GRID_WEEKS = 8;

/** As an address has them. `state` is one state, `overdue` or `all`; anything else means the open ones. */
export interface Filters {
  owner?: string;
  priority?: string;
  state?: string;
  words?: string;
}

function stateFilter(wanted: string | undefined, today: Day): Prisma.TaskWhereInput {
  if (wanted === "all") return {};
  if (wanted === "overdue") return { ...OPEN, due: { lt: dateOf(today) } };
  const state = TASK_STATES.find((one) => one === wanted);
  return state ? { state } : OPEN;
}

/** Open tasks come by priority and deadline; a list with finished ones has the latest first. */
export async function listTasks(teamId: string, filters: Filters, today: Day, page = 1, size = PAGE_SIZE) {
  const { owner, priority, state, words } = filters;
  const where: Prisma.TaskWhereInput = {
    ...{ teamId, present: true, ...stateFilter(state, today) },
    owners: owner ? { has: owner } : undefined,
    priority: PRIORITIES.find((one) => one === priority),
    title: words ? containing(words) : undefined,
  };
  const total = await db().task.count({ where });
  const pages = Math.max(1, Math.ceil(total / size));
  const current = Math.min(page, pages);
  const latestFirst = ["all", "done", "cancelled"].includes(state ?? "") ? [{ changedOn: "desc" as const }] : [];
  const rows = await db().task.findMany({
    where,
    orderBy: [...latestFirst, { priority: "asc" }, { due: "asc" }, { id: "asc" }],
    skip: (current - 1) * size,
    take: size,
    include: { idea: { select: { id: true } } },
  });
  return { tasks: rows.map((row) => ({ ...taskOf(row), isIdea: row.idea !== null })), total, page: current, pages };
}

/** P0s by week, ending with the last week in which one changed. Each further page goes that many weeks back. */
export async function gridOf(teamId: string, page: number) {
  const { _min, _max } = await db().task.aggregate({
    where: { teamId, present: true, priority: "P0", idea: null },
    _min: { openedOn: true },
    _max: { changedOn: true },
  });
  if (!_min.openedOn || !_max.changedOn) return null;
  const [first, last] = [mondayOf(dayOf(_min.openedOn)), mondayOf(dayOf(_max.changedOn))];
  const pages = Math.floor(daysBetween(first, last) / 7 / GRID_WEEKS) + 1;
  const current = Math.min(page, pages);
  const end = addDays(last, -7 * GRID_WEEKS * (current - 1));
  const start = addDays(end, -7 * (GRID_WEEKS - 1));
  const weeks = Array.from({ length: GRID_WEEKS }, (_, at) => addDays(start, 7 * at)).filter((week) => week >= first);
  const tasks = await findHistories(teamId, {
    priority: "P0",
    idea: null,
    openedOn: { lte: dateOf(addDays(end, 6)) },
    OR: [OPEN, { changedOn: { gte: dateOf(start) } }],
  });
  const openFirst = tasks.toSorted((a, b) => Number(isOpen(b.state)) - Number(isOpen(a.state)));
  const rows = openFirst.map(({ id, title, owners, events }) => {
    const steps = stepsOf(events);
    return { id, title, owners, marks: weeks.map((week) => markOfWeek(steps, week)) };
  });
  return { weeks, rows: rows.filter(({ marks }) => marks.some(Boolean)), page: current, pages };
}

export type Grid = NonNullable<Awaited<ReturnType<typeof gridOf>>>;
