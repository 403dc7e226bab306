import { inWorkingOrder, type Subtask } from "@/lib/document/subtasks";
import { skillsMet } from "./skills";
import type { Strategy } from "./strategies";

/** A member or an AI agent, with what the ledger knows of them. */
export interface Executor {
  name: string;
  /** Null for a member. */
  agentId: string | null;
  skills: string[];
  available: boolean;
  /** Open tasks. */
  load: number;
  /** Of the tasks that are done or past their deadline, those done in time. */
  record: { kept: number; total: number };
  /** Higher for whoever was given a subtask more recently, and 0 for never. */
  lastTurn: number;
}

export interface Candidate extends Executor {
  /** The needed skills that they have. */
  matched: string[];
}

export interface Assignment {
  subtask: Subtask;
  /** Null when nobody fits, and a person has to choose. */
  chosen: Candidate | null;
  /** The PRD names them, so no strategy was applied. */
  named: boolean;
  runnersUp: Candidate[];
}

const RUNNERS_UP = 2;

/** Lower is better. */
type Measure = (candidate: Candidate) => number;

const isUnfit: Measure = ({ matched }) => Number(matched.length === 0);
const fit: Measure = ({ matched }) => -matched.length;
const load: Measure = (candidate) => candidate.load;
/** Everyone starts from one kept and one missed, so that 1 of 1 does not beat 19 of 20. */
const record: Measure = ({ record: { kept, total } }) => -(kept + 1) / (total + 2);
const turn: Measure = ({ lastTurn }) => lastTurn;

const MEASURES: Record<Strategy, Measure[]> = {
  capability: [fit, load, record],
  leastLoaded: [load, fit, record],
  bestRecord: [record, fit, load],
  roundRobin: [turn, fit],
};

/** Everyone who is available: those with any of the skills first, and among them the best by the strategy. */
export function rank(skills: string[], executors: Executor[], strategy: Strategy): Candidate[] {
  const measures = [isUnfit, ...MEASURES[strategy]];
  return executors
    .filter(({ available }) => available)
    .map((executor) => ({ ...executor, matched: skillsMet(skills, executor.skills) }))
    .sort((a, b) => measures.map((measure) => measure(a) - measure(b)).find(Boolean) ?? 0);
}

function assign(subtask: Subtask, executors: Executor[], strategy: Strategy): Assignment {
  const candidates = rank(subtask.skills, executors, strategy);
  const ranked = candidates.filter((candidate) => !isUnfit(candidate));
  const named = candidates.find(({ name }) => name === subtask.owners[0]);
  const chosen = named ?? ranked[0] ?? null;
  const runnersUp = ranked.filter((candidate) => candidate !== chosen).slice(0, RUNNERS_UP);
  return { subtask, chosen, named: named !== undefined, runnersUp };
}

/** Who should do each subtask, in working order. Each choice counts towards the load and the turn for the next. */
export function planDispatch(subtasks: Subtask[], executors: Executor[], strategy: Strategy): Assignment[] {
  let team = executors;
  return inWorkingOrder(subtasks).map((subtask) => {
    const assignment = assign(subtask, team, strategy);
    const lastTurn = Math.max(0, ...team.map((one) => one.lastTurn)) + 1;
    team = team.map((one) => (one.name === assignment.chosen?.name ? { ...one, load: one.load + 1, lastTurn } : one));
    return assignment;
  });
}
