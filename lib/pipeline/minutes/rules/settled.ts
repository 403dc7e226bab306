// Whether the talk has made a task of a piece of work.
import { AGREEMENT, ANYBODY, COMMITMENT, INTENTION, QUESTION, REFUSAL, REQUEST, UNOWNED, WHO, WORK } from "./cues";
import type { Matter } from "./matter";
import { anyOf, type Sentence } from "./sentence";
import { calledIn } from "./takers";
import { clausesOf } from "./utterance";

/** In a long speech, a verb here and a date there have nothing to do with each other. */
function isDatedAtOnce({ deadline, words }: Sentence): boolean {
  if (!deadline) return false;
  const clauses = clausesOf(words);
  const at = clauses.findIndex((clause) => clause.includes(deadline.words));
  const near = clauses.slice(Math.max(0, at - 2), at + 2).join("");
  return [REQUEST, COMMITMENT, WORK].some((cue) => cue.test(near.toLowerCase()));
}

function isChanged({ known, due, undated, ranked, owners, cancelled }: Matter): boolean {
  const isReranked = ranked && ranked.priority !== known?.priority;
  return Boolean(due || undated || cancelled || isReranked) || owners.join() !== known?.owners.join();
}

/** Work that is nobody's yet counts once it is offered round, taken or dated. A question alone is only a question. */
function isOpenToAll({ taken, due, undated, sentences }: Matter, { folded, speech, inChat }: Sentence): boolean {
  if (due?.deadline.day || (taken && (undated || anyOf(sentences, WORK)))) return true;
  if (inChat && [ANYBODY, UNOWNED].some((one) => one.test(folded))) return true;
  return UNOWNED.test(folded) ? !/谁|\bwho\b/.test(folded) : anyOf(speech, WHO);
}

/** Precision first: in speech, new work needs both a yes and its terms; in writing, one of them. */
export function isTask(matter: Matter, isWritten: boolean): boolean {
  const { raised, due, ranked, undated, taken, yes, offer, owners, sentences } = matter;
  if (matter.finished || !raised) return !matter.finished && isChanged(matter);
  const { move, by: lead } = raised;
  if (move === "assignment" || offer || (yes && (ranked || matter.cancelled))) return true;
  if (move === "unowned") return isOpenToAll(matter, lead);
  if (!yes && anyOf(lead.replies, REFUSAL)) return false;
  if (ranked?.by.byChair && due) return true;
  if (!yes && QUESTION.test(lead.folded)) return false;
  const isWork = lead.inChat || anyOf(sentences, WORK);
  const hasTerms = Boolean(due?.deadline.day || undated);
  if (isWritten && isWork && owners.length > 0 && (hasTerms || yes || taken || lead.folded.includes("@"))) return true;
  const isPlainYes = AGREEMENT.test(yes?.folded ?? "");
  // Every trade has its own verbs. The chair gives a day to one person, who says yes: that is work.
  if (isPlainYes && lead.byChair && lead.deadline?.day && calledIn(lead).includes(yes?.speaker ?? "")) return true;
  const isDated = isDatedAtOnce(lead);
  if (move === "terms") return isPlainYes && Boolean(undated || (isWork && isDated));
  if (move === "request") return yes ? hasTerms && Boolean(isWork || isDated || taken || undated) : isWork && isDated;
  const isBacked = yes || ranked || undated?.byChair || ((taken || isDated) && due?.by.byChair);
  return hasTerms && Boolean(isBacked) && (isWork || Boolean(taken) || INTENTION.test(lead.folded));
}
