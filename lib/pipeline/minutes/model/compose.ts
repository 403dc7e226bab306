import { isTooLong } from "../../failure";
import { isNewP0 } from "../chapters/progress";
import { taskCandidates } from "../chapters/tasks";
import { NO_CHANGE, type Part, type Verdict } from "../engine";
import { type Finding, ofKind } from "../finding";
import { type Asker, houseRules, oneLine } from "./asker";
import { COMPOSE_EXAMPLES } from "./examples";
import { patchSchemaFor, verdictOf } from "./patch";

interface Job {
  instructions: string;
  /** In their place, for a discussion. */
  inDiscussion?: string;
  /** The findings to show, in order, or none when there is nothing to weigh. */
  pick(findings: Finding[]): Finding[];
  /** How many characters of a finding's detail the job needs. */
  detail(one: Finding): number;
}

const ORDER = "Numbered notes for minutes, oldest first; later words win.";
const SHORT = 50;
const FULL = 200;

const when = (needed: unknown, findings: Finding[]) => (needed ? findings : []);

const settlingProblems = (dropped: string) => `${ORDER} Settle the problems.
{"merge":[[ids]],"drop":[{"id":0,"why":"finished|minor"}],"edit":[{"id":0,"by":[ids]}]}
merge: notes on the same problem. drop: ${dropped}. by: the decisions and tasks that directly solve it. Unlisted notes stay.`;

const JOBS: Record<Exclude<Part, "overview">, Job> = {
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
    instructions: settlingProblems(
      "passing remarks, ideas still being explored, small troubles that are told only to explain a chore or a decision, and questions that were settled leaving nothing to do; never reported problems",
    ),
    inDiscussion: settlingProblems(
      "what a later decision clearly settles; facts that someone merely did not know; details that can wait. Keep the central trade-offs and disagreements",
    ),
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

function labelOf({ kind, origin, status, priority }: Finding): string {
  if (kind === "update")
    return `${origin === "report" ? "report" : "remark"} ${priority === "P0" ? "P0 " : ""}${status}`;
  if (kind === "pastProblem") return "past problem";
  if (kind === "retraction") return "undo";
  if (origin === "report") return kind === "task" ? "plan" : "reported problem";
  return kind;
}

function noteOf(one: Finding, at: number, detailLength: number): string {
  // A Chinese character carries about three times what a letter does.
  const length = /\p{Script=Han}/u.test(one.detail) ? detailLength : 3 * detailLength;
  const detail = [...one.detail].slice(0, one.title ? length : undefined).join("");
  const text = [one.title, detail].filter(Boolean).join(": ");
  return oneLine(`${at + 1} ${labelOf(one)} ${[one.owners.join("+"), text].filter(Boolean).join("|")}`);
}

export async function composePart(
  part: keyof typeof JOBS,
  findings: Finding[],
  isDiscussion: boolean,
  asker: Asker,
): Promise<Verdict> {
  const { model, signal, meeting } = asker;
  const job = JOBS[part];
  const shown = job.pick(findings);
  if (shown.length === 0) return NO_CHANGE;
  const ask = async (detail: Job["detail"], tokensPerNote: number) => {
    const { value } = await model.ask({
      system: `${(isDiscussion && job.inDiscussion) || job.instructions}\n${houseRules(meeting)}`,
      prompt: shown.map((one, at) => noteOf(one, at, detail(one))).join("\n"),
      example: COMPOSE_EXAMPLES[part],
      schema: patchSchemaFor(shown.length),
      maxOutputTokens: Math.min(Math.floor(model.contextTokens / 3), 600 + tokensPerNote * shown.length),
      signal,
    });
    return verdictOf(value, shown);
  };
  // The notes cannot be split, since any two may be one thing; titles alone are the smaller call.
  return ask(job.detail, 20).catch((error) => (isTooLong(error) ? ask(() => 0, 40) : Promise.reject(error)));
}
