// What the model is asked for each chapter, and which notes it is shown.
import { isNewP0 } from "../chapters/progress";
import { taskCandidates } from "../chapters/tasks";
import type { Part } from "../engine";
import { type Finding, ofKind } from "../finding";

export interface Job {
  instructions: string;
  /** Each part's gist goes before its notes. */
  withGists?: boolean;
  /** The findings to show, in order, or none when there is nothing to weigh. */
  pick(findings: Finding[]): Finding[];
  /** How many characters of a finding's detail the job needs. */
  detail(one: Finding): number;
}

const ORDER = "Numbered notes for minutes, oldest first; later words win.";
const SHORT = 50;
const FULL = 200;

const when = (needed: unknown, findings: Finding[]) => (needed ? findings : []);

export const JOBS: Record<Exclude<Part, "overview">, Job> = {
  progress: {
    instructions: `${ORDER}
{"merge":[[ids]],"solved":[ids]}
merge: each open task or reported P0 with the report entries and remarks on that same work, even if reworded. solved: past problems that are now clearly solved.`,
    pick: (all) =>
      when(
        ofKind(all, "update").length > 0 && all.some((one) => one.origin === "ledger" || isNewP0(one)),
        ofKind(all, "open", "pastProblem", "update"),
      ),
    detail: () => SHORT,
  },
  tasks: {
    instructions: `${ORDER} Settle next week's tasks.
{"merge":[[ids]],"drop":[{"id":0,"why":"cancelled|joke|finished|minor"}],"edit":[{"id":0,"t":"title","d":"goal"}]}
merge: notes on the same task, even if reworded, handed over or given a higher target; a different activity that follows it is another task. The first title and last goal, owner and date are kept. drop: every note of a task that was cancelled later; new tasks that were done during the meeting, or are chores or loose suggestions. Finished open tasks need no mention. edit: rarely, only keys that would be wrong or unclear. Unlisted notes stay.`,
    pick(all) {
      const candidates = taskCandidates(all);
      const shown = all.filter((one) => candidates.includes(one) || one.kind === "retraction");
      return when(shown.length > 1 && candidates.length > 0, shown);
    },
    detail: ({ kind }) => (kind === "update" ? 0 : kind === "open" ? SHORT : FULL),
  },
  problems: {
    instructions: `${ORDER} Settle the problems.
{"merge":[[ids]],"drop":[{"id":0,"why":"finished|minor"}],"edit":[{"id":0,"by":[ids]}]}
merge: notes on the same problem. drop: passing remarks, ideas still being explored, small troubles that are told only to explain a chore or a decision, and questions that were settled leaving nothing to do; never reported problems. by: the decisions and tasks that directly solve it. Unlisted notes stay.`,
    pick(all) {
      const shown = ofKind(all, "problem", "task", "decision", "retraction");
      return when(shown.length > 1 && ofKind(all, "problem").length > 0, shown);
    },
    detail: ({ kind, origin }) => (kind === "task" && origin === "report" ? 0 : SHORT),
  },
  decisions: {
    instructions: `${ORDER} Settle the key decisions.
{"merge":[[ids]],"drop":[{"id":0,"why":"cancelled|minor"}],"edit":[{"id":0,"d":"text"}]}
merge: notes on the same choice; the last text is kept, so edit it if it would lose something that still holds. drop: reversed later, or minor (meeting procedure, trivia, or only who does what by when). Unlisted notes stay.`,
    pick: (all) => when(ofKind(all, "decision", "retraction").length > 1, ofKind(all, "decision", "retraction")),
    detail: () => FULL,
  },
};

/** A chunk cannot tell whether its question was answered later, or mattered. That takes the course of the whole meeting. */
export const OPEN_QUESTIONS: Job = {
  instructions: `${ORDER} A line that starts with # sums up the part of the meeting whose notes follow. Settle the problems as they stand at the end.
{"merge":[[ids]],"drop":[{"id":0,"why":"finished|minor"}],"edit":[{"id":0,"t":"title","d":"text","by":[ids]}]}
merge: notes on one and the same question; related questions stay apart. drop: finished, what the meeting went on to settle; minor, side issues, facts that someone merely did not know, and details that can wait. Keep what someone who missed the meeting must know is unresolved. edit: d for a problem that was merged or overtaken by later notes: 1-2 sentences on what is still open and why; t only if it no longer fits; by, the decisions and tasks that directly answer it, not those merely on its topic. Unlisted notes stay.`,
  withGists: true,
  pick: JOBS.problems.pick,
  detail: ({ kind }) => (kind === "problem" ? FULL : SHORT),
};
