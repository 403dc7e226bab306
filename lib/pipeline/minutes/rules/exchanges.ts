import type { Finding } from "../finding";
import { bestOf } from "../same-work";
import * as cues from "./cues";
import { refersTo, topicLikeness, type Utterance } from "./utterance";

/** A line that raises a piece of work, and what is said in answer until the talk moves on. */
export interface Exchange {
  /** What the lead line does. A `mention` only names work that is already known. */
  cue: "assignment" | "unowned" | "request" | "commitment" | "named" | "mention";
  lead: Utterance;
  lines: Utterance[];
  known?: Finding;
}

/** An answer comes within this many turns, and a deadline within a few more. */
export const ANSWER_TURNS = 2;
const EXCHANGE_TURNS = 6;
const POINTS_BACK = /[把将][这它那]|这[个块事]儿?你|\b(?:it|that|this)\b/;

function cueOf(line: Utterance, isNamed: (line: Utterance) => boolean): Exchange["cue"] | null {
  const { folded, quoted } = line;
  if (cues.SUPPOSITION.test(folded) || cues.HOUSEKEEPING.test(folded) || cues.ADVICE.test(folded)) return null;
  if (cues.UNOWNED.test(folded)) return "unowned";
  if (cues.ASSIGNMENT.test(folded)) return "assignment";
  if (cues.REQUEST.test(folded)) return "request";
  if (cues.WORK.test(folded) && isNamed(line)) return "named";
  return cues.COMMITMENT.test(quoted && cues.AGREEMENT.test(folded) ? quoted.text : folded) ? "commitment" : null;
}

function continues(open: Exchange, line: Utterance, cue: Exchange["cue"] | null, known?: Finding): boolean {
  const distance = line.turn - open.lead.turn;
  if (distance > EXCHANGE_TURNS || (known && open.known && known !== open.known)) return false;
  if (known && known === open.known) return true;
  const isAnswer = distance <= ANSWER_TURNS && (cues.AGREEMENT.test(line.folded) || cue === "commitment");
  if (isAnswer && open.cue !== "commitment") return true;
  if (isAnswer && line.quoted) return true;
  if (!cue) return !known;
  if (cue === "commitment") return !known && line.speaker !== open.lead.speaker && open.cue !== "commitment";
  const sameMatter = POINTS_BACK.test(line.folded) || topicLikeness(line.words, open.lead.words) >= 0.3;
  return open.cue === "mention" && distance <= ANSWER_TURNS && sameMatter;
}

export function exchangesIn(lines: Utterance[], work: Finding[], isNamed: (line: Utterance) => boolean): Exchange[] {
  const exchanges: Exchange[] = [];
  let open: Exchange | undefined;
  for (const line of lines) {
    const cue = cueOf(line, isNamed);
    const known = bestOf(work, ({ title }) => refersTo(line, title));
    if (open && continues(open, line, cue, known)) {
      open.lines.push(line);
      if (open.cue === "mention" && cue && cue !== "commitment") Object.assign(open, { cue, lead: line });
    } else {
      open = cue || known ? { cue: cue ?? "mention", lead: line, lines: [line], known } : undefined;
      if (open) exchanges.push(open);
    }
  }
  return exchanges;
}
