import { fold } from "@/lib/language/fold";
import { overlap } from "@/lib/language/likeness";
import { taskCandidates } from "../chapters/tasks";
import { DROP_REASONS, type Edit, type Material, NO_CHANGE, type Part, type Verdict } from "../engine";
import { type Finding, ofKind, shareOwner } from "../finding";
import { isVerbatim } from "../flags";
import type { Meeting } from "../meeting";
import { bestOf, pairUp, reportedOn, sameWork, termsIn } from "../same-work";
import { topicFindings } from "../topics";
import { LOOKING_BACK } from "./cues";
import { refersTo } from "./naming";
import { clausesOf, sharedTopics, topicTerms } from "./utterance";

const MOST_TOPICS = 8;
const SAME_TEXT = 0.7;
/** Texts with this many telling terms in common are about one matter. */
const RELATED = 2;

const from = (findings: Finding[], origin: Finding["origin"]) => findings.filter((one) => one.origin === origin);
const idsOf = (findings: Finding[]) => findings.map(({ id }) => id);
const above = (least: number, score: number) => (score >= least ? score : 0);

/** Joins each finding from the talk to the likest one before it. */
const joinedToEarlier = (findings: Finding[], score: (earlier: Finding, one: Finding) => number): string[][] =>
  findings.flatMap((one, at) => {
    const earlier = one.origin === "talk" && bestOf(findings.slice(0, at), (other) => score(other, one));
    return earlier ? [[earlier.id, one.id]] : [];
  });

const sameTitle = (earlier: Finding, one: Finding) =>
  earlier.title === one.title && (shareOwner(earlier, one) || earlier.origin !== "talk" || one.owners.length === 0)
    ? 2
    : above(SAME_TEXT, earlier.origin === "talk" ? 0 : sameWork(earlier, one));

const namingTerms = (one: Finding) => termsIn(one)[one.title ? "title" : "whole"];

/** The same words found twice, as overlapping chunks do. */
export const repeatsIn = (findings: Finding[]): string[][] =>
  joinedToEarlier(findings, (a, b) => {
    const alike = a.kind === b.kind && a.tone === b.tone && a.owners.join() === b.owners.join();
    const sameWords =
      a.kind === "feedback" && a.evidence.some((one) => b.evidence.some(({ quote }) => quote === one.quote));
    if (alike && sameWords) return 1;
    return alike ? above(SAME_TEXT, overlap(namingTerms(a), namingTerms(b))) : 0;
  });

const reportedIn = (findings: Finding[]) =>
  reportedOn(ofKind(findings, "open"), from(ofKind(findings, "update"), "report"));

/** The work that reports call done: their entries, and the open tasks that those are about. */
export const finishedIn = (findings: Finding[]): Finding[] => [
  ...reportedIn(findings).flatMap(([task, { status }]) => (status === "done" ? task : [])),
  ...from(findings, "report").filter(({ status }) => status === "done"),
];

/** How surely a retraction is about one of the tasks and decisions before it. */
function takesBack(retraction: Finding, other: Finding, earlier: Finding[]): number {
  const [folded, title] = [fold(retraction.detail), fold(other.title)];
  const shared = sharedTopics(other, retraction);
  // The rules follow everything to its end within a talk, so their retraction is of a decision in another talk.
  if (isVerbatim(retraction)) return other.kind === "decision" ? above(RELATED, shared) : 0;
  // Work that stands in writing is called off only by its name, even if the meeting has spoken of it since.
  if (earlier.some((one) => one.origin !== "talk" && one.title === other.title)) return refersTo(folded, other);
  // Losing something real costs more than keeping what was cancelled, so one shared word needs a "what I just said",
  // and must be in a task's title or, for a decision, be what a clause of the retraction is about.
  const isLikely = title
    ? [...topicTerms(retraction)].some((term) => title.includes(term))
    : [...topicTerms(other)].some((term) => clausesOf(folded).some((clause) => clause.startsWith(term)));
  return above(isLikely && LOOKING_BACK.test(folded) ? 1 : RELATED, shared);
}

/** Each retraction takes back the likest task or decision that came before it. */
const cancellations = (findings: Finding[]): Verdict["drops"] =>
  findings.flatMap((one, at) => {
    const earlier = one.kind === "retraction" ? ofKind(findings.slice(0, at), "open", "task", "decision") : [];
    const target = bestOf(earlier, (other) => takesBack(one, other, earlier));
    return target ? { id: target.id, reason: DROP_REASONS.cancelled } : [];
  });

const doubted = (findings: Finding[]): Verdict["drops"] =>
  findings.flatMap(({ id, doubt }) => (doubt ? { id, reason: doubt } : []));

function progress(findings: Finding[]): Partial<Verdict> {
  const pairs = reportedIn(findings);
  const edits = ofKind(findings, "pastProblem").flatMap((problem): Edit[] => {
    const related = ([task]: [Finding, Finding]) =>
      shareOwner(task, problem) ? above(RELATED, sharedTopics(task, problem)) : 0;
    return bestOf(pairs, related)?.[1].status === "done" ? [{ id: problem.id, changes: { status: "done" } }] : [];
  });
  return { merges: [...pairs.map(idsOf), ...joinedToEarlier(ofKind(findings, "open", "update"), sameTitle)], edits };
}

function tasks(findings: Finding[]): Partial<Verdict> {
  const finished = finishedIn(findings);
  const candidates = taskCandidates(findings);
  const plans = from(ofKind(candidates, "task"), "report");
  // What follows finished work is new work, however alike the titles.
  const continued = (task: Finding, plan: Finding) =>
    finished.includes(task) ? Number(task.title === plan.title) : sameWork(task, plan);
  const pairs = pairUp(ofKind(candidates, "open", "update"), plans, continued);
  const spoken = joinedToEarlier(candidates, (earlier, one) =>
    (finished.includes(earlier) ? continued : sameTitle)(earlier, one),
  );
  return { merges: [...pairs.map(idsOf), ...spoken], drops: [...doubted(candidates), ...cancellations(findings)] };
}

function problems(findings: Finding[]): Partial<Verdict> {
  const all = ofKind(findings, "problem");
  const edits = all.flatMap((problem): Edit[] => {
    const related = (other: Finding) =>
      Number([...termsIn(problem).title].some((term) => topicTerms(other).has(term))) &&
      above(RELATED, sharedTopics(other, problem));
    const own = ofKind(findings, "task").filter((task) => shareOwner(task, problem));
    const answers = [bestOf(own, related), bestOf(ofKind(findings, "decision"), related)];
    return [{ id: problem.id, changes: {}, solvedBy: answers.flatMap((answer) => answer?.id ?? []) }];
  });
  const leastShared = (a: Finding, b: Finding) => (shareOwner(a, b) && a.origin === "report" ? RELATED : 2 * RELATED);
  return { merges: joinedToEarlier(all, (a, b) => above(leastShared(a, b), sharedTopics(a, b))), edits };
}

function decisions(findings: Finding[]): Partial<Verdict> {
  const all = ofKind(findings, "decision", "retraction");
  const standing = ofKind(all, "decision").filter(({ doubt }) => !doubt);
  return { merges: repeatsIn(standing), drops: [...doubted(all), ...cancellations(findings)] };
}

export function composeByRules(part: Part, { findings, scans }: Material, meeting: Meeting): Verdict {
  if (part !== "overview") return { ...NO_CHANGE, ...{ progress, tasks, problems, decisions }[part](findings) };
  const titles = [...new Set(scans.flatMap(({ topics }) => topics))].slice(0, MOST_TOPICS);
  const topics = titles.map((title) => ({ title, detail: "" }));
  return { ...NO_CHANGE, added: topicFindings(topics, findings, meeting) };
}
