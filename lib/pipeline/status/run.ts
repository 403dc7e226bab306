import type { Day } from "@/lib/language/days";
import { mayMove, type TaskState } from "../ledger/states";
import { type Route, route } from "./route";
import type { Unit } from "./split";

/** A change that a person may accept. */
export interface Proposal {
  key: string;
  taskId: string;
  state?: TaskState;
  note: string;
  who: string;
  mailed: boolean;
}

export interface Result extends Route {
  unit: Unit;
  /** Who should be reminded. */
  owners: string[];
  proposal?: Proposal;
}

export interface Failure {
  unit: Unit;
  error: unknown;
}

/** A mail is always put before a person. A report is only when it says done or blocked: its meeting takes up the rest. */
function proposalOf({ task, claim }: Unit): Proposal | undefined {
  if (!claim) return;
  const { key, input, status, words } = claim;
  const moves = status && status !== "not_done" && status !== task.state && mayMove(task.state, status);
  const state = moves ? status : undefined;
  const mailed = input.kind !== "report" || input.mailed;
  if (mailed || state === "done" || state === "blocked")
    return { key, taskId: task.id, state, note: words, who: input.who, mailed };
}

/** Stages 3 and 4, for each unit on its own: one that fails spoils no other. */
export function runUnits(units: Unit[], today: Day): { results: Result[]; failures: Failure[] } {
  const [results, failures]: [Result[], Failure[]] = [[], []];
  for (const unit of units) {
    try {
      const routed = route(unit, today);
      results.push({ ...routed, unit, owners: routed.remind ? unit.task.owners : [], proposal: proposalOf(unit) });
    } catch (error) {
      failures.push({ unit, error });
    }
  }
  return { results, failures };
}
