import { distinctQuotes, evidenceOf } from "../../evidence";
import { DROP_REASONS } from "../engine";
import { type Finding, finding } from "../finding";
import { hedgesIn, VERBATIM } from "../flags";
import type { Meeting } from "../meeting";
import { ownersOf } from "../owners";
import { cue } from "./cues";
import { goalOf } from "./goal";
import { isJoke } from "./jokes";
import { type Matter, settingsOf } from "./matter";
import { byPlace, type Sentence, sentenceBefore } from "./sentence";
import { wordingOf } from "./title";
import { lifted, mentionsIn } from "./utterance";

const PERSON = cue`[你您我请@]|麻烦|辛苦|\b(?:you|i|please)\b`;

/** A day alone, in words that turn to nobody, may as well be that of an event as of a task. */
function isImpersonal({ ranked, taken, offer, undated }: Matter, lead: Sentence): boolean {
  if (ranked || taken || offer || undated || lead.inChat) return false;
  const near = [lead, sentenceBefore(lead) ?? lead];
  return !near.some((one) => PERSON.test(one.folded) || mentionsIn(one).length > 0);
}

function doubtOf(matter: Matter): Finding["doubt"] {
  const { cancelled, delivered, raised, due, ranked, undated } = matter;
  if (cancelled || delivered) return cancelled ? DROP_REASONS.cancelled : DROP_REASONS.finished;
  if (!raised) return undefined;
  // A joke claims the top priority or none.
  if (isJoke(raised.by, Boolean((due && ranked && ranked.priority !== "P0") || undated))) return DROP_REASONS.joke;
  const isOrdered = raised.move === "request" || raised.move === "terms";
  return isOrdered && isImpersonal(matter, raised.by) ? DROP_REASONS.minor : undefined;
}

function taskOf(matter: Matter, meeting: Meeting): Finding {
  const { known, raised, due, ranked, yes } = matter;
  const { owners, flags } = ownersOf(matter.owners, meeting);
  const wording = raised && wordingOf(matter, raised.by);
  const { title, from } = wording ?? { title: known?.title ?? "", from: settingsOf(matter) };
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
    doubt: doubtOf(matter),
  });
}

/** The task, and a decision if it stood in writing and has been called off: people who planned on it must be told. */
export function findingsOf(matter: Matter, meeting: Meeting): Finding[] {
  const [task, { known, cancelled }] = [taskOf(matter, meeting), matter];
  const named = known ? {} : { detail: `${task.title} — ${cancelled?.words}` };
  return cancelled && (known || cancelled.inChat) ? [task, lifted("decision", [cancelled], named)] : [task];
}
