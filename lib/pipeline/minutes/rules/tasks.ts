import { isNumberedSpeaker } from "@/lib/language/names";
import { estimateTokens } from "@/lib/language/tokens";
import { evidenceOf } from "../../evidence";
import { DROP_REASONS } from "../engine";
import { type Finding, finding } from "../finding";
import { hedgesIn, VERBATIM } from "../flags";
import type { Meeting, Talk } from "../meeting";
import { ownersOf } from "../owners";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { after, type Exchange, exchangesIn, type Signs, seeksTaker } from "./exchanges";
import { promiseIn, quotesPromise, takersOf } from "./takers";
import { deadlineSetIn, prioritySetIn, type Terms, termsOf } from "./terms";
import { titleOf } from "./title";
import { namedIn, plainly, refersTo, SELF_CONTAINED_LENGTH, sharedTopics, type Utterance } from "./utterance";

/** In a longer line than this, an unanswered "you do this" is a figure of speech. */
const BRIEF_TOKENS = 40;
const NO_OBJECT = /^(?:[这那][个块事]|它|我来.?\P{L}*$)/u;

const mayOwn = (speaker: string | null | undefined, work: Finding | undefined): boolean =>
  Boolean(speaker && (work?.owners.includes(speaker) || isNumberedSpeaker(speaker)));

/** Precision first: in speech, a request needs both a yes and a date or priority; in writing, one of them. */
function isTask({ cue, lead, lines, known }: Exchange, terms: Terms, written: boolean): boolean {
  const { due, ranked, answer, leadIsDated } = terms;
  const isBrief = estimateTokens(lead.words) <= BRIEF_TOKENS;
  const fixed = Boolean(due || ranked);
  const isWork = Boolean(known) || cues.WORK.test(lead.folded);
  switch (cue) {
    case "assignment":
      return !cues.QUESTION.test(lead.folded);
    case "unowned":
      if (seeksTaker(lead, lines[1])) return true;
      return (
        !(cues.QUESTION.test(lead.folded) || /谁|\bwho\b/.test(lead.folded)) || ((isWork || written) && Boolean(answer))
      );
    case "request":
      if (!answer && lines.some(({ folded }) => cues.REFUSAL.test(folded))) return false;
      if (answer && (fixed || lines.some(({ folded }) => cues.WHEN_DUE.test(folded))))
        return isWork || leadIsDated || ranked === lead;
      return isWork && (written ? Boolean(answer) || fixed || lead.folded.includes("@") : leadIsDated && isBrief);
    case "commitment":
      return (
        (isWork && (leadIsDated || Boolean(ranked) || Boolean(due && answer)) && !cues.QUESTION.test(lead.folded)) ||
        (written && cues.VOLUNTEERING.test(promiseIn(lead)))
      );
    case "named":
      if (cues.QUESTION.test(lead.folded) && !answer) return false;
      return leadIsDated || Boolean(ranked && answer) || (written && lead.folded.includes("负责"));
    case "mention":
      return fixed && Boolean(answer) && [lead, answer].some((line) => mayOwn(line?.speaker, known));
  }
}

/** Part of a title is not enough to take work from its owner, unless it is said to change hands. */
function isAbout(known: Finding, { lines, lead }: Exchange, owners: string[]): boolean {
  if (owners.length === 0 || owners.some((name) => known.owners.includes(name))) return true;
  return cues.HANDOVER.test(lead.folded) || lines.some((line) => refersTo(line, known) >= 0.6);
}

function taskOf(exchange: Exchange, terms: Terms, meeting: Meeting): Finding {
  const { lead, lines } = exchange;
  const { due, ranked, answer } = terms;
  const { owners, flags } = ownersOf(takersOf(exchange, answer, meeting), meeting);
  const known = exchange.known && isAbout(exchange.known, exchange, owners) ? exchange.known : undefined;
  const own = plainly((quotesPromise(lead) && lead.quoted?.text) || lead.words);
  const onlyTerms = !cues.WORK.test(lead.folded) && cues.WORK.test(exchange.before?.folded ?? "") && !ranked;
  const isBare = !known && ((own.length < SELF_CONTAINED_LENGTH && NO_OBJECT.test(own)) || onlyTerms);
  const pointedAt = isBare && exchange.before && !cues.AGREEMENT.test(exchange.before.folded) ? [exchange.before] : [];
  const cited = [...pointedAt, ...lines.filter((line) => [lines[0], lead, answer, due?.line, ranked].includes(line))];
  const words = [...pointedAt.map((line) => plainly(line.words)), own].join(" ");
  // "Go and do it" names nothing, but the promise that answers it may.
  const restated = !cues.WORK.test(lead.folded) && answer && answer.folded.includes("我把");
  const naming = (restated && answer.words) || (onlyTerms && pointedAt[0]?.words) || words;
  const title = known?.title ?? titleOf(naming, meeting, exchange.cue === "unowned");
  const laughedOff = !known && after(exchange, lead).some(({ folded }) => cues.LAUGHTER.test(folded));
  return finding({
    kind: "task",
    origin: "talk",
    title,
    detail: words.replace(/[。.]$/, "") === title ? "" : words,
    owners: owners.length === 0 && flags.length === 0 ? (known?.owners ?? []) : owners,
    priority: ranked ? prioritySetIn(ranked) : null,
    due: due?.deadline?.day ?? null,
    dueWords: due?.deadline?.words ?? "",
    evidence: evidenceOf(cited),
    flags: [VERBATIM, ...flags, ...hedgesIn(cited)],
    ...(laughedOff && { doubt: DROP_REASONS.joke }),
  });
}

export function tasksIn(lines: Utterance[], kind: Talk["kind"], work: Finding[], meeting: Meeting): Finding[] {
  const tasks: Finding[] = [];
  /** Requests that got a yes, which later words may come back to with a date. */
  const agreed: Finding[] = [];
  const signs: Signs = {
    namesSomeone: (line) => namedIn(line, meeting).length > 0,
    setsDeadline: (line) => Boolean(deadlineSetIn(line, meeting)),
    setsPriority: (line) => Boolean(prioritySetIn(line)),
  };
  for (const exchange of exchangesIn(lines, work, signs)) {
    const terms = termsOf(exchange, meeting);
    const { lead, cue } = exchange;
    const certain = isTask(exchange, terms, kind !== "transcript");
    const isAgreed = cue === "request" && terms.answer && cues.WORK.test(lead.folded);
    if (!certain && !isAgreed) continue;
    const task = taskOf(exchange, terms, meeting);
    const looksBack = certain && !exchange.known && cues.LOOKING_BACK.test(lead.folded);
    const earlier = looksBack ? bestOf(agreed, (one) => sharedTopics(one, lead)) : undefined;
    if (earlier) tasks.push(earlier, { ...task, title: earlier.title, detail: "" });
    else if (certain) tasks.push(task);
    if (!earlier) agreed.push(task);
  }
  return tasks;
}
