import type { Draft } from "@/lib/document/draft";
import { addDays, type Day, dayIn, dayOf } from "@/lib/language/days";
import { translator } from "@/lib/language/phrase";
import type { TaskEvent } from "@/lib/pipeline/ledger/fold";
import { textOf } from "@/lib/pipeline/reports/brief/text";
import { happenedOn } from "@/lib/pipeline/reports/happened";
import { bearingOn, type Jotting, withoutGenerated } from "@/lib/pipeline/reports/material";
import { prefilled } from "@/lib/pipeline/reports/personal/write";
import { materialIn } from "@/lib/pipeline/reports/routing";
import { moveJottings, taskJottings } from "@/lib/pipeline/reports/tasks";
import { isIn, type Period } from "@/lib/pipeline/reports/weeks";
import { db, fromColumn, type Transaction } from "@/lib/platform/db";
import type { Team } from "@/lib/platform/permissions";
import { findHistories, foldedFrom } from "../tasks/queries";
import { during } from "./calendar";

export interface Author {
  id: string;
  name: string;
}

/** A note written this long after a period may still tell of it, and a correction may reach this far back. */
const REACH_DAYS = 60;
const BRIEFS_RECALLED = 20;

/** The day that stands for now, within a period that may be over. */
export const nowIn = (team: Team, period: Period): Day => [dayIn(team.timeZone), period.to].sort()[0] ?? period.to;

async function ownTasks(team: Team, author: Author, period: Period, tx: Transaction) {
  const histories = await findHistories(team.id, { owners: { has: author.name } }, tx);
  // The closing meeting's verdicts were generated from this very report.
  const counts = ({ day, review, opens }: TaskEvent) => day < period.to || (day === period.to && (opens || !review));
  const account = await tx.user.findFirst({
    where: { access: { some: { memberId: author.id } } },
    select: { name: true },
  });
  return { tasks: foldedFrom(histories, counts), names: [author.name, account?.name ?? author.name], period };
}

async function generatedBriefs(author: Author, tx: Transaction): Promise<string[]> {
  const briefs = await tx.document.findMany({
    where: { kind: "brief", authorId: author.id },
    select: { draft: true },
    orderBy: { createdAt: "desc" },
    take: BRIEFS_RECALLED,
  });
  return briefs
    .map(({ draft }) => fromColumn<Draft>(draft))
    .filter(({ items }) => items.length > 0)
    .map(({ items, language }) =>
      textOf(
        items.map(({ fields }) => fields.text ?? ""),
        language,
      ),
    );
}

/** The facts that came with a request. For a week that is over they are of that week, unless they say when. */
export function requestJottings(team: Team, period: Period, request: string): Jotting[] {
  const [text, today] = [materialIn(request), dayIn(team.timeZone)];
  const day = isIn(happenedOn(text, today) ?? today, period) ? today : nowIn(team, period);
  return text ? [{ origin: "request", day, text }] : [];
}

interface Wanted {
  team: Team;
  author: Author;
  kind: string;
  period: Period;
}

/** A member's tasks, their notes, and what they have `told` in requests, as far as these bear on the period. */
export async function gatherJottings(
  { team, author, kind, period }: Wanted,
  told: Jotting[],
  tx: Transaction = db(),
): Promise<Jotting[]> {
  const notes = await tx.workNote.findMany({
    where: {
      memberId: author.id,
      day: during({ from: addDays(period.from, -REACH_DAYS), to: addDays(period.to, REACH_DAYS) }),
    },
    orderBy: [{ day: "asc" }, { createdAt: "asc" }],
  });
  const written = [...notes.map(({ day, text }): Jotting => ({ origin: "note", day: dayOf(day), text })), ...told];
  const own = withoutGenerated(written, await generatedBriefs(author, tx));
  const ofTasks = kind === "brief" ? moveJottings : taskJottings;
  return bearingOn(period, [...ofTasks(await ownTasks(team, author, period, tx), translator(team.language)), ...own]);
}

/** A personal report as the rules fill it in, and what they filled it from. */
export async function startOf(wanted: Wanted, tx: Transaction = db()) {
  const jottings = await gatherJottings(wanted, [], tx);
  const { author, team, period } = wanted;
  return {
    jottings,
    draft: prefilled({ author: author.name, language: team.language, period, jottings, request: "" }),
  };
}
