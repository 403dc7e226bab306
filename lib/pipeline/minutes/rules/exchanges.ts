import { fold } from "@/lib/language/fold";
import type { Finding } from "../finding";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { refersTo, sharedTopics, type Utterance } from "./utterance";

/** A line that raises a piece of work, and what is said in answer until the talk moves on. */
export interface Exchange {
  /** What the lead line does. A `mention` only names work that is already known. */
  cue: "assignment" | "unowned" | "request" | "commitment" | "named" | "mention";
  lead: Utterance;
  lines: Utterance[];
  known?: Finding;
  /** The line before the lead, which a bare "I'll do it" points at. */
  before?: Utterance;
}

/** An answer comes within this many turns, and a deadline within a few more. */
const ANSWER_TURNS = 2;
const EXCHANGE_TURNS = 6;
/** In a monologue the turns never change, but the subject does. */
const EXCHANGE_LINES = 12;
const POINTS_BACK = /[把将][这它那]|这[个块事]儿?你|\b(?:it|that|this)\b/;

export const after = ({ lines }: Exchange, line: Utterance, turns = ANSWER_TURNS) =>
  lines.slice(lines.indexOf(line) + 1).filter(({ turn }) => turn - line.turn <= turns);

export const accepts = ({ folded }: Utterance): boolean =>
  !cues.REFUSAL.test(folded) &&
  (cues.AGREEMENT.test(folded) || (cues.COMMITMENT.test(folded) && !cues.QUESTION.test(folded)));

/** What only the meeting's roster and calendar can tell about a line. */
export interface Signs {
  namesSomeone(line: Utterance): boolean;
  setsDeadline(line: Utterance): boolean;
  setsPriority(line: Utterance): boolean;
}

/** "This has to be done", and then "who has time?". */
export const seeksTaker = ({ folded }: Utterance, next: Utterance | undefined): boolean =>
  cues.OBLIGATION.test(folded) && cues.WORK.test(folded) && cues.WHO.test(`${folded} ${next?.folded ?? ""}`);

function cueOf(line: Utterance, next: Utterance | undefined, signs: Signs): Exchange["cue"] | null {
  const { folded, quoted } = line;
  if (cues.SUPPOSITION.test(folded) || cues.HOUSEKEEPING.test(folded) || cues.ADVICE.test(folded)) return null;
  if (cues.UNOWNED.test(folded) || seeksTaker(line, next)) return "unowned";
  if (cues.ASSIGNMENT.test(folded)) return "assignment";
  if (cues.REQUEST.test(folded)) return "request";
  if (cues.VOLUNTEERING.test(quoted && cues.AGREEMENT.test(folded) ? fold(quoted.text) : folded)) return "commitment";
  if (cues.INTENTION.test(folded) || (cues.COMMITMENT.test(folded) && signs.setsDeadline(line))) return "commitment";
  const isBinding = () => folded.includes("负责") || signs.setsDeadline(line) || signs.setsPriority(line);
  return cues.WORK.test(folded) && isBinding() && signs.namesSomeone(line) ? "named" : null;
}

/** The date of a promise is answered with another, naming no other work, and the one who promised replies to that. */
function haggles({ cue, lead, lines }: Exchange, line: Utterance, signs: Signs): boolean {
  const counters = (one: Utterance) =>
    one.turn === lead.turn + 1 && !cues.WORK.test(one.folded) && signs.setsDeadline(one);
  const replies = line.turn === lead.turn + 2 && line.speaker === lead.speaker;
  return cue === "commitment" && (replies ? lines.some(counters) : counters(line));
}

function continues(open: Exchange, line: Utterance, cue: Exchange["cue"] | null, known?: Finding): boolean {
  const distance = line.turn - open.lead.turn;
  if (distance > EXCHANGE_TURNS || open.lines.length >= EXCHANGE_LINES) return false;
  if (open.lines.slice(1).some(({ folded }) => cues.WHAT_ABOUT.test(folded))) return false;
  if (cues.NEXT_SUBJECT.test(line.folded) && open.lines.slice(1).some(accepts)) return false;
  // Those who are asked often bring up their other work; it is the one who asks that changes the subject.
  if (!cue && open.cue === "request" && line.speaker !== open.lead.speaker && distance <= ANSWER_TURNS) return true;
  if (known && open.known && known !== open.known) return false;
  if (known && known === open.known) return true;
  if (cues.LOOKING_BACK.test(line.folded) && line.speaker === open.lead.speaker) return false;
  if (cues.AGREEMENT.test(line.folded) && (line.quoted || (distance <= ANSWER_TURNS && cue !== "request"))) return true;
  if (!cue) return !known;
  if (cue === "unowned" && seeksTaker(open.lead, line)) return distance <= 1;
  // "By Friday, then, and send it to me" only adds terms to the request that is open.
  if (cue === "request" && open.cue !== "mention" && !known && !cues.NEW_MATTER.test(line.folded)) return true;
  if (cue === "commitment") {
    // Once one person has said yes, another's promise is about something else.
    const taker = open.lines.slice(1).find(accepts)?.speaker ?? line.speaker;
    return (
      !known &&
      open.cue !== "commitment" &&
      taker === line.speaker &&
      (distance <= ANSWER_TURNS || taker !== open.lead.speaker)
    );
  }
  const sameMatter = POINTS_BACK.test(line.folded) || sharedTopics(line, open.lead) >= 2;
  return open.cue === "mention" && distance <= ANSWER_TURNS && sameMatter;
}

export function exchangesIn(lines: Utterance[], work: Finding[], signs: Signs): Exchange[] {
  const exchanges: Exchange[] = [];
  let open: Exchange | undefined;
  for (const [at, line] of lines.entries()) {
    const cue = cueOf(line, lines[at + 1], signs);
    const known = bestOf(work, (one) => refersTo(line, one));
    if (open && (haggles(open, line, signs) || continues(open, line, cue, known))) {
      open.lines.push(line);
      // A promise is often made in a few words, and the reply says which work it is.
      if (open.cue === "commitment") open.known ??= known;
      const takesOn = cue !== "commitment" || (known && cues.VOLUNTEERING.test(line.folded));
      if (open.cue === "mention" && cue && takesOn) Object.assign(open, { cue, lead: line });
    } else {
      open =
        cue || known ? { cue: cue ?? "mention", lead: line, lines: [line], known, before: lines[at - 1] } : undefined;
      if (open) exchanges.push(open);
    }
  }
  return exchanges;
}
