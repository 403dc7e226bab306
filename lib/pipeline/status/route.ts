import { type Day, daysBetween } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { isOpen, STATE_WORDS } from "../ledger/states";
import type { Unit } from "./split";

export type Verdict = "escalate" | "chase" | "close" | "nothing";

const LONG_OVERDUE_DAYS = 7;
const DUE_SOON_DAYS = 2;
/** Someone who spoke this lately is left alone. */
const RECENT_DAYS = 3;
const SILENT_DAYS = 14;
const OFTEN_POSTPONED = 2;

export interface Route {
  verdict: Verdict;
  reason: Phrase;
  /** Its owners should be asked for news. */
  remind?: boolean;
}

/** Days since anyone said how the task stands. Editing its title or deadline says nothing of that. */
function silenceOf({ task, claim }: Unit, today: Day): number {
  const words = task.events.filter(({ opens, change, note }) => opens || change.state || note);
  const days = [task.openedOn, ...words.map(({ day }) => day), ...(claim ? [claim.input.day] : [])];
  return Math.min(...days.map((day) => daysBetween(day, today)));
}

function byTime(unit: Unit, today: Day): Route {
  const { due, priority, postponed } = unit.task;
  const [silence, late] = [silenceOf(unit, today), due ? daysBetween(due, today) : Number.NaN];
  const quiet = silence >= RECENT_DAYS;
  const overdue: Phrase = [`已逾期 ${late} 天`, `${late} day${late === 1 ? "" : "s"} overdue`];
  const remind = late > 0 ? quiet || silence > late : late >= -DUE_SOON_DAYS ? quiet : silence >= SILENT_DAYS;
  if (late >= LONG_OVERDUE_DAYS || (late > 0 && priority === "P0"))
    return { verdict: "escalate", reason: overdue, remind };
  if (postponed >= OFTEN_POSTPONED)
    return { verdict: "escalate", reason: [`已延期 ${postponed} 次`, `Postponed ${postponed} times`], remind };
  if (late > 0 && !remind)
    return { verdict: "nothing", reason: [`${overdue[0]}，刚有更新`, `${overdue[1]}, and just updated`] };
  if (!remind) return { verdict: "nothing", reason: STATE_WORDS[unit.task.state] };
  if (late > 0) return { verdict: "chase", reason: overdue, remind };
  const [zh, en] = late >= -DUE_SOON_DAYS ? ["即将到期，", "Due soon. "] : ["", ""];
  return { verdict: "chase", reason: [`${zh}已 ${silence} 天没有更新`, `${en}No news for ${silence} days`], remind };
}

/** Stage 3. The first rule that fits decides, from the unit and the day alone. */
export function route(unit: Unit, today: Day): Route {
  const { state, owners } = unit.task;
  const claimed = unit.claim?.status;
  if (!isOpen(state)) return { verdict: "close", reason: STATE_WORDS[state] };
  if (state === "clarifying") return { verdict: "nothing", reason: STATE_WORDS[state] };
  if (claimed === "done")
    return { verdict: "close", reason: ["负责人称已完成，待确认", "Said to be done, to be confirmed"] };
  if (claimed === "blocked") return { verdict: "escalate", reason: ["负责人称受阻", "Said to be blocked"] };
  if (state === "blocked" || state === "waiting") return { verdict: "escalate", reason: STATE_WORDS[state] };
  // The secretary starts a subtask as soon as it can be, so its owner is not the one holding it up.
  if (state === "pending" && unit.task.parentId)
    return { verdict: "nothing", reason: ["等待前置任务", "Waits for an earlier task"] };
  if (owners.length === 0) return { verdict: "escalate", reason: ["没有负责人", "No owner"] };
  return byTime(unit, today);
}
