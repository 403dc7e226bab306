import { createHash } from "node:crypto";
import type { Evidence, Flag, Tone } from "@/lib/document/items";
import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import type { Priority, Status } from "@/lib/language/work";

/**
 * One thing that one source says. `open` is a task promised before this meeting, `update` is how far some work
 * has got, and `retraction` takes earlier words back.
 */
export interface Finding {
  id: string;
  kind:
    | "open"
    | "pastProblem"
    | "update"
    | "task"
    | "problem"
    | "decision"
    | "retraction"
    | "feedback"
    | "topic"
    | "summary";
  origin: "ledger" | "report" | "talk";
  title: string;
  /** A task's goal, a problem's description, or the whole text of a kind that has no title. */
  detail: string;
  solutions: string[];
  /** Ways out of a problem that were only named, and may exclude each other. */
  options: string[];
  /** For an update or feedback, the member it is about. */
  owners: string[];
  priority: Priority | null;
  due: Day | null;
  dueWords: string;
  status: Status | null;
  tone: Tone | null;
  evidence: Evidence[];
  flags: Flag[];
  taskId?: string;
  /** From a report with no clear structure, as its reader made it out, no model having read it. */
  guessed?: boolean;
  /** Why the rules that found it do not believe it. */
  doubt?: Phrase;
}

/** The id follows from the content, so it is the same in every run and while the finding is provisional. */
export function finding(given: Pick<Finding, "kind" | "origin"> & Partial<Finding>): Finding {
  const { kind, title, detail, owners, taskId, evidence } = given;
  const content = JSON.stringify([kind, title, detail, owners, taskId, evidence?.[0]]);
  return {
    id: createHash("sha256").update(content).digest("hex").slice(0, 12),
    title: "",
    detail: "",
    solutions: [],
    options: [],
    owners: [],
    priority: null,
    due: null,
    dueWords: "",
    status: null,
    tone: null,
    evidence: [],
    flags: [],
    ...given,
  };
}

export const ofKind = <F extends Finding>(findings: F[], ...kinds: Finding["kind"][]): F[] =>
  findings.filter(({ kind }) => kinds.includes(kind));

export const textOf = ({ title, detail }: Pick<Finding, "title" | "detail">): string => `${title} ${detail}`.trim();

export const shareOwner = (a: Finding, b: Finding): boolean => a.owners.some((name) => b.owners.includes(name));
