import { estimateTokens } from "@/lib/language/tokens";
import { distinctQuotes, evidenceOf } from "../../evidence";
import { DROP_REASONS } from "../engine";
import { type Finding, finding } from "../finding";
import { hedgesIn, VERBATIM } from "../flags";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { anyOf, byPlace, type Sentence } from "./conversation";
import * as cues from "./cues";
import { goalOf } from "./goal";
import type { Matter } from "./matter";
import { wordingOf } from "./title";
import { clausesOf, lifted, mentionsIn } from "./utterance";

/** In a longer sentence than this, an unanswered "you do this" is a figure of speech. */
const BRIEF_TOKENS = 40;
const ASKING_TURNS = 3;

/** In a long speech, a verb here and a date there have nothing to do with each other. */
function isNearWork(dueWords: string, { words }: Sentence): boolean {
  const clauses = clausesOf(words);
  const at = clauses.findIndex((clause) => clause.includes(dueWords));
  const near = clauses.slice(Math.max(0, at - 2), at + 2).join("");
  return [cues.REQUEST, cues.COMMITMENT, cues.WORK].some((cue) => cue.test(near.toLowerCase()));
}

/** A day that somebody else brings up long after a request, unasked, does not make a task of it. */
function isStray({ raised, due, ranked, taken, sentences }: Matter): boolean {
  if (!raised || !due || ranked || taken || anyOf(sentences, cues.WHEN_DUE)) return false;
  return due.by.speaker !== raised.by.speaker && due.by.turn - raised.by.turn > ASKING_TURNS;
}

/** Precision first: in speech, new work needs both a yes and a date or priority; in writing, one of them. */
export function isTask(matter: Matter, written: boolean): boolean {
  const { raised, known, due, ranked, undated, taken, yes, owners, sentences } = matter;
  if (known) {
    const isChanged = (ranked && ranked.priority !== known.priority) || owners.join() !== known.owners.join();
    return !matter.finished && Boolean(due || undated || isChanged || matter.cancelled);
  }
  if (!raised) return false;
  if (matter.cancelled) return Boolean(yes);
  const { folded, words, replies, byChair } = raised.by;
  const isWork = anyOf(sentences, cues.WORK);
  const isBrief = estimateTokens(words) <= BRIEF_TOKENS;
  // A brief promise that ends the talk stands unanswered; a lecture has no answers either, and is full of "I".
  const isLastWord = replies.length === 0 && raised.by.speech.length <= 2 && isBrief;
  const isFixed = Boolean(due?.deadline.day || ranked || undated);
  const isDated = due?.by === raised.by && isNearWork(due.deadline.words, raised.by);
  if (!yes && (cues.QUESTION.test(folded) || anyOf(replies, cues.REFUSAL)) && raised.cue !== "unowned") return false;
  if (matter.offer || (ranked?.by.byChair && yes)) return true;
  switch (raised.cue) {
    case "assignment":
      return true;
    case "unowned": {
      if (!cues.UNOWNED.test(folded)) return anyOf(raised.by.speech, cues.WHO) || Boolean(taken || (isFixed && due));
      const asks = cues.QUESTION.test(folded) || /谁|\bwho\b/.test(folded);
      return !asks || Boolean(taken && (isWork || written || due?.by.byChair));
    }
    case "request":
      if (!written && isStray(matter)) return false;
      if (yes && (isFixed || due || anyOf(sentences, cues.WHEN_DUE)))
        return isWork || isDated || Boolean(taken || undated);
      if (written) return isWork && Boolean(yes || isFixed || folded.includes("@"));
      return isWork && (isDated || Boolean(ranked)) && (isBrief || folded.includes("负责"));
    case "commitment":
      if (taken && (written || (isFixed && (byChair || yes || undated?.byChair || due?.by.byChair)))) return true;
      return isWork && isFixed && Boolean(ranked || yes || (isDated && (written || byChair || isLastWord)));
    case "terms":
      if (byChair && !ranked && !cues.AGREEMENT.test(yes?.folded ?? "")) return false;
      return isWork && owners.length > 0 && (written || Boolean(yes ? isDated || ranked : isDated && !byChair));
  }
}

/** The sentences that made the task what it is. */
export const settingsOf = ({ raised, due, taken, ranked, undated, cancelled }: Matter): Sentence[] =>
  [raised?.by, due?.by, taken, ranked?.by, undated, cancelled].flatMap((one) => one ?? []);

/** People also laugh beside real work, so it takes more than that to undo a task with both a date and a priority. */
function isJoke({ raised, due, ranked }: Matter): boolean {
  if (!raised) return false;
  const { speech, place, aftermath } = raised.by;
  const after = [...speech.filter((one) => one.place >= place), ...aftermath];
  return anyOf(after, cues.KIDDING) || (!(due && ranked) && anyOf(after, cues.LAUGHTER));
}

/** A day alone, in words that turn to nobody, may as well be that of an event as of a task. */
function isImpersonal({ raised, ranked, taken, offer }: Matter, meeting: Meeting): boolean {
  if (!raised || ranked || taken || offer || !/request|terms/.test(raised.cue)) return false;
  const { speech, place } = raised.by;
  const near = speech.filter((one) => one.place === place || one.place === place - 1);
  return !near.some((one) => cues.PERSON.test(one.folded) || mentionsIn(one, meeting).length > 0);
}

function doubtOf(matter: Matter, meeting: Meeting): Finding["doubt"] {
  if (matter.cancelled) return DROP_REASONS.cancelled;
  if (isJoke(matter)) return DROP_REASONS.joke;
  return isImpersonal(matter, meeting) ? DROP_REASONS.minor : undefined;
}

function taskOf(matter: Matter, meeting: Meeting): Finding {
  const { known, raised, due, ranked, yes } = matter;
  const { owners, flags } = ownersOf(matter.owners, meeting);
  const { title, from } = raised
    ? wordingOf(matter, raised.by, meeting)
    : { title: known?.title ?? "", from: settingsOf(matter) };
  const cited = [...from, ...settingsOf(matter), ...(yes ? [yes] : [])].sort(byPlace);
  return finding({
    kind: "task",
    origin: "talk",
    title,
    detail: goalOf([...new Set(from)].sort(byPlace), title, Boolean(known), meeting),
    owners: owners.length === 0 ? (known?.owners ?? []) : owners,
    priority: ranked?.priority ?? null,
    due: due?.deadline.day ?? null,
    dueWords: due?.deadline.words ?? "",
    evidence: distinctQuotes(evidenceOf(cited)),
    flags: [VERBATIM, ...flags, ...hedgesIn(cited)],
    doubt: doubtOf(matter, meeting),
  });
}

/** The task, and a decision if it stood in writing and has been called off: people who planned on it must be told. */
export const findingsOf = (matter: Matter, meeting: Meeting): Finding[] => [
  taskOf(matter, meeting),
  ...(matter.known && matter.cancelled ? [lifted("decision", [matter.cancelled])] : []),
];
