import { fold } from "@/lib/language/fold";
import type { Meeting } from "../meeting";
import * as cues from "./cues";
import { accepts, type Exchange, seeksTaker } from "./exchanges";
import { namedIn, type Utterance } from "./utterance";

export const quotesPromise = ({ quoted }: Utterance) => Boolean(quoted && cues.COMMITMENT.test(fold(quoted.text)));

export const promiseIn = (line: Utterance) => (quotesPromise(line) ? fold(line.quoted?.text ?? "") : line.folded);

/** Who takes the work on. One label on both sides may be two people, and to quote a promise is not to make it. */
function takerOf(answer: Utterance, lead: Utterance): string | null {
  if (quotesPromise(answer)) return answer.quoted?.speaker ?? null;
  return answer.speaker === lead.speaker ? null : answer.speaker;
}

export function takersOf({ cue, lead, lines }: Exchange, answer: Utterance | undefined, meeting: Meeting): string[] {
  if (cue === "mention") return [];
  if (cue === "commitment") return [takerOf(lead, lead) ?? lead.speaker ?? []].flat();
  // Asked who has time, people tell what else they are doing.
  const offer = seeksTaker(lead, lines[1]) ? cues.VOLUNTEERING : cues.COMMITMENT;
  const volunteered = answer && (cue !== "unowned" || offer.test(promiseIn(answer)));
  const taker = volunteered ? takerOf(answer, lead) : null;
  const named = namedIn(lead, meeting);
  if (cues.TOGETHER.test(lead.folded)) {
    const agreeing = lines.slice(lines.indexOf(lead) + 1).filter(accepts);
    const partners = answer && /我[跟和与]/.test(answer.folded) ? namedIn(answer, meeting) : [];
    return [
      ...named,
      ...partners.filter((name) => name !== lead.speaker),
      ...agreeing.flatMap((line) => takerOf(line, lead) ?? []),
    ];
  }
  const addressed = cue === "request" && !lead.folded.includes("@");
  return taker && (addressed || named.length === 0 || named.includes(taker)) ? [taker] : named.slice(0, 1);
}
