// New work as it stands when it is first brought up.
import { accepts, yesTo } from "./answers";
import { cue, NO_DATE } from "./cues";
import type { Matter, Move } from "./matter";
import { nameOf } from "./naming";
import { partnersOf, type Sentence, sentenceBefore, speechesBefore } from "./sentence";
import { hasSubject, stripped } from "./subject";
import { addressedIn, calledIn, isUnnamed, promiserOf } from "./takers";

/** "I", and then something that is yet to be done. */
const PROPOSAL = cue`(?:^|[,。])(?:那|要不)?我(?!们|觉得|看|说|以为|[是有没不也的那这])[^,。]*(?<![了过的])[,。]`;

/** Who a request is for: the one who is addressed by name, who answers a "you", or who was just called on. */
function askedIn(request: Sentence, yes: Sentence | undefined): string[] {
  const { speaker, folded } = request;
  const addressed = addressedIn(request);
  if (addressed.some((name) => !isUnnamed(name, request))) return addressed;
  const called = [request, sentenceBefore(request) ?? request].map(calledIn).find((names) => names.length > 0) ?? [];
  const unanswered = request.priority ? partnersOf(request).slice(-1) : [];
  const answering = yes ? promiserOf(yes).filter((name) => name !== speaker) : unanswered;
  return called.length === 0 || (yes && /^[^@]*(?:[你您]|\byou\b)/.test(folded)) ? answering : called.slice(0, 1);
}

/** A chair who answers a member's own plan with a priority, or with no deadline, has approved it as it was put. */
function approvedBy(answer: Sentence): Partial<Matter> {
  const { byChair, prompt, speech, folded, priority, deadline } = answer;
  const member = prompt[0]?.speaker;
  if (!byChair || !(priority || NO_DATE.test(folded)) || speech.indexOf(answer) > 1) return {};
  if (calledIn(answer).some((name) => name !== member)) return {};
  const talk = speechesBefore(answer, prompt.some(hasSubject) ? 1 : 3).flat();
  const own = talk.filter((one) => one.speaker === member && hasSubject(one));
  const dated = talk.findLast((one) => one.deadline?.day);
  const offer = own.find((one) => PROPOSAL.test(one.folded)) ?? (dated && accepts(answer) ? own[0] : undefined);
  if (!offer) return {};
  const due = !deadline && dated?.deadline ? { deadline: dated.deadline, by: dated } : undefined;
  return { yes: offer, offer, owners: promiserOf(offer), due };
}

export function raisedMatter(move: Move, by: Sentence): Matter {
  const yes = yesTo(by);
  const owners = move === "unowned" ? [] : move === "commitment" ? promiserOf(by) : askedIn(by, yes);
  const matter = { name: nameOf(stripped(by.words, by.meeting)), raised: { move, by }, sentences: [], owners, yes };
  return move === "terms" ? { ...matter, ...approvedBy(by) } : matter;
}
