// Whether the talk has made a task of a piece of work.
import { estimateTokens } from "@/lib/language/tokens";
import * as cues from "./cues";
import type { Matter } from "./matter";
import { anyOf, type Sentence } from "./sentence";
import { calledIn } from "./takers";
import { clausesOf } from "./utterance";

/** In a longer sentence than this, an unanswered "you do this" is a figure of speech. */
const BRIEF_TOKENS = 40;
const ASKING_TURNS = 3;

/** In a long speech, a verb here and a date there have nothing to do with each other. */
function isDatedAtOnce({ deadline, words }: Sentence): boolean {
  if (!deadline) return false;
  const clauses = clausesOf(words);
  const at = clauses.findIndex((clause) => clause.includes(deadline.words));
  const near = clauses.slice(Math.max(0, at - 2), at + 2).join("");
  return [cues.REQUEST, cues.COMMITMENT, cues.WORK].some((cue) => cue.test(near.toLowerCase()));
}

/** A day that somebody else brings up long after a request, unasked, does not make a task of it. */
function isStray({ due, taken, sentences }: Matter, lead: Sentence): boolean {
  if (!due || taken || anyOf(sentences, cues.WHEN_DUE)) return false;
  return due.by.speaker !== lead.speaker && due.by.turn - lead.turn > ASKING_TURNS;
}

function isChanged({ known, due, undated, ranked, owners, cancelled }: Matter): boolean {
  const isReranked = ranked && ranked.priority !== known?.priority;
  return Boolean(due || undated || cancelled || isReranked) || owners.join() !== known?.owners.join();
}

/** Precision first: in speech, new work needs both a yes and its terms; in writing, one of them. */
export function isTask(matter: Matter, isWritten: boolean): boolean {
  const { raised, due, ranked, undated, taken, yes, offer, owners, sentences } = matter;
  if (matter.finished) return false;
  if (!raised) return isChanged(matter);
  const { move, by: lead } = raised;
  if (matter.cancelled) return Boolean(yes);
  if (move === "assignment" || offer || (ranked && yes)) return true;
  const isWork = anyOf(sentences, cues.WORK);
  const hasTerms = Boolean(due?.deadline.day || ranked || undated);
  if (move === "unowned") {
    if (cues.UNOWNED.test(lead.folded))
      return !/谁|\bwho\b/.test(lead.folded) || Boolean(taken && (isWork || hasTerms));
    return anyOf(lead.speech, cues.WHO) || Boolean(taken || due?.deadline.day);
  }
  if (!yes && ((cues.QUESTION.test(lead.folded) && !ranked) || anyOf(lead.replies, cues.REFUSAL))) return false;
  if (ranked?.by.byChair && due && owners.length > 0) return true;
  const isEither = move === "request" ? hasTerms || yes || lead.folded.includes("@") : hasTerms && owners.length > 0;
  if (isWritten && (isWork ? isEither || taken : taken && move === "commitment")) return true;
  const isPlainYes = cues.AGREEMENT.test(yes?.folded ?? "");
  // Every trade has its own verbs. The chair gives a day to one person, who says yes: that is work.
  if (isPlainYes && lead.byChair && lead.deadline?.day && calledIn(lead).includes(yes?.speaker ?? "")) return true;
  const isDated = isDatedAtOnce(lead);
  const isBrief = estimateTokens(lead.words) <= BRIEF_TOKENS;
  switch (move) {
    case "request":
      if (isStray(matter, lead)) return false;
      if (yes) return (hasTerms || Boolean(due)) && (isWork || isDated || Boolean(taken || undated));
      return isWork && isDated && (isBrief || lead.folded.includes("负责"));
    case "commitment": {
      const isBacked = Boolean(yes || ranked || undated?.byChair || (due?.by.byChair && (taken || isDated)));
      // A brief promise that ends the talk stands unanswered; a lecture has no answers either, and is full of "I".
      const isLastWord = isDated && isBrief && lead.replies.length === 0 && lead.speech.length <= 2;
      return (
        hasTerms &&
        (isWork || Boolean(taken || undated) || cues.INTENTION.test(lead.folded)) &&
        (isBacked || isLastWord)
      );
    }
    case "terms":
      return owners.length > 0 && isPlainYes && Boolean((isWork && isDated) || undated);
  }
}
