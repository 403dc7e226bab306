import { priorityOf, statusOf } from "@/lib/document/derive";
import { listOf, type Outcome } from "@/lib/document/items";
import { isDay } from "@/lib/language/days";
import { STATUSES } from "@/lib/language/work";
import { distinctQuotes } from "../evidence";
import type { Review, TaskEvent, TaskFields } from "./fold";
import type { Thread } from "./threads";

/** What a meeting writes of a task. It states the task whole, so it stands even if earlier minutes are erased. */
export interface Entry extends Pick<TaskEvent, "evidence"> {
  change: Omit<TaskFields, "state">;
  review: Review;
}

export function entryOf({ item, progress, row, outcome }: Thread): Entry {
  const { title, goal, promised, owners, due = "" } = item.fields;
  const reported = progress && {
    status: statusOf(progress) ?? undefined,
    progress: progress.fields.progress,
    said: progress.fields.said,
    saidStatus: STATUSES.find((status) => status === progress.fields.saidStatus),
  };
  return {
    change: {
      title: title || progress?.fields.title || goal || "",
      goal: goal ?? promised ?? "",
      owners: listOf(owners),
      priority: priorityOf(item),
      due: isDay(due) ? due : null,
    },
    review: { outcome, ...reported },
    evidence: distinctQuotes([...(row?.evidence ?? []), ...(progress?.evidence ?? [])]),
  };
}

const WEAKEST_FIRST: (Outcome | undefined)[] = ["drop", "done", "carry"];

/** Of two entries that one meeting has for a merged task, the one that counts: the first, unless the other goes further. */
export const stronger = <T extends { review: Review | null }>(first: T, other: T): T =>
  WEAKEST_FIRST.indexOf(other.review?.outcome) > WEAKEST_FIRST.indexOf(first.review?.outcome) ? other : first;
