import { fold } from "@/lib/language/fold";
import { evidenceOf } from "../../evidence";
import { DROP_REASONS } from "../engine";
import { type Finding, finding } from "../finding";
import { hedgesIn, VERBATIM } from "../flags";
import type { Meeting, Talk } from "../meeting";
import { ownersOf } from "../owners";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { ANSWER_TURNS, type Exchange, exchangesIn } from "./exchanges";
import { deadlineSetIn, prioritySetIn } from "./terms";
import { titleOf } from "./title";
import { namedIn, plainly, refersTo, topicLikeness, type Utterance } from "./utterance";

const after = ({ lines }: Exchange, line: Utterance, turns = ANSWER_TURNS) =>
  lines.slice(lines.indexOf(line) + 1).filter(({ turn }) => turn - line.turn <= turns);

const accepts = ({ folded }: Utterance) =>
  !cues.REFUSAL.test(folded) &&
  (cues.AGREEMENT.test(folded) || (cues.COMMITMENT.test(folded) && !cues.QUESTION.test(folded)));

/** Who takes the work on. One label on both sides may be two people, and to quote a promise is not to make it. */
function takerOf(answer: Utterance, lead: Utterance): string | null {
  if (answer.quoted && cues.COMMITMENT.test(fold(answer.quoted.text))) return answer.quoted.speaker;
  return answer.speaker === lead.speaker ? null : answer.speaker;
}

function takersOf({ cue, lead }: Exchange, answer: Utterance | undefined, meeting: Meeting): string[] {
  if (cue === "mention") return [];
  if (cue === "commitment") return [takerOf(lead, lead) ?? lead.speaker ?? []].flat();
  const volunteered = answer && (cue !== "unowned" || cues.COMMITMENT.test(answer.folded));
  const taker = volunteered ? takerOf(answer, lead) : null;
  const named = namedIn(lead, meeting);
  if (cues.TOGETHER.test(lead.folded)) return [...named, ...(taker ? [taker] : [])];
  const addressed = cue === "request" && !lead.folded.includes("@");
  return taker && (addressed || named.length === 0 || named.includes(taker)) ? [taker] : named.slice(0, 1);
}

function termsOf(exchange: Exchange, meeting: Meeting) {
  const { lead, lines } = exchange;
  // Further down an exchange, a date counts only if somebody agrees to it.
  const binding = lines.filter(
    (line) =>
      (line.turn <= lead.turn && exchange.cue !== "mention") || accepts(line) || after(exchange, line, 1).some(accepts),
  );
  const dated = binding
    .flatMap((line) => ({ line, deadline: deadlineSetIn(line, meeting) }))
    .filter((one) => one.deadline);
  // An answer often echoes the date in other words, or haggles; the one who asks has the say.
  const due = dated.findLast(({ line }) => line.speaker === lead.speaker) ?? dated.at(-1);
  const ranked = lines.findLast((line) => (binding.includes(line) || line === lead) && prioritySetIn(line));
  const answer = after(exchange, lead).find(accepts) ?? (due && after(exchange, due.line, 1).find(accepts));
  return { due, ranked, answer };
}

/** Precision first: in speech, a request needs both a yes and a date or priority; in writing, one of them. */
function isTask({ cue, lead, known }: Exchange, terms: ReturnType<typeof termsOf>, written: boolean): boolean {
  const { due, ranked, answer } = terms;
  const fixed = Boolean(due || ranked);
  const isWork = Boolean(known) || cues.WORK.test(lead.folded);
  switch (cue) {
    case "assignment":
    case "unowned":
      return !cues.QUESTION.test(lead.folded);
    case "request":
      if (answer && fixed) return isWork || due?.line === lead;
      return isWork && (written ? Boolean(answer) || fixed || lead.folded.includes("@") : due?.line === lead);
    case "commitment":
      return (
        (isWork && due?.line === lead && !cues.QUESTION.test(lead.folded)) ||
        (written && /我来|我负责|i'll take/.test(fold(lead.quoted?.text ?? lead.words)))
      );
    case "named":
      return due?.line === lead && (Boolean(answer) || !cues.QUESTION.test(lead.folded));
    case "mention":
      return fixed && Boolean(answer);
  }
}

/** Part of a title is not enough to take work from its owner, unless it is said to change hands. */
function isAbout(known: Finding, { lines, lead }: Exchange, owners: string[]): boolean {
  if (owners.length === 0 || owners.some((name) => known.owners.includes(name))) return true;
  return cues.HANDOVER.test(lead.folded) || lines.some((line) => refersTo(line, known.title) >= 0.6);
}

function taskOf(exchange: Exchange, terms: ReturnType<typeof termsOf>, meeting: Meeting): Finding {
  const { lead, lines, cue } = exchange;
  const { due, ranked, answer } = terms;
  const { owners, flags } = ownersOf(takersOf(exchange, answer, meeting), meeting);
  const known = exchange.known && isAbout(exchange.known, exchange, owners) ? exchange.known : undefined;
  const cited = lines.filter((line) => [lines[0], lead, answer, due?.line, ranked].includes(line));
  const words = plainly(
    cue === "commitment" && lead.quoted && cues.AGREEMENT.test(lead.folded) ? lead.quoted.text : lead.words,
  );
  const title = known?.title ?? titleOf(words, meeting);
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
  for (const exchange of exchangesIn(lines, work, (line) => namedIn(line, meeting).length > 0)) {
    const terms = termsOf(exchange, meeting);
    const { lead, cue } = exchange;
    const certain = isTask(exchange, terms, kind !== "transcript");
    const isAgreed = cue === "request" && terms.answer && cues.WORK.test(lead.folded);
    if (!certain && !isAgreed) continue;
    const task = taskOf(exchange, terms, meeting);
    const looksBack = certain && !exchange.known && cues.LOOKING_BACK.test(lead.folded);
    const earlier = looksBack
      ? bestOf(agreed, ({ title, detail }) => topicLikeness(detail || title, lead.words))
      : undefined;
    if (earlier) tasks.push(earlier, { ...task, title: earlier.title, detail: "" });
    else if (certain) tasks.push(task);
    if (!earlier) agreed.push(task);
  }
  return tasks;
}
