// What a sentence about a piece of work changes in it.
import { accepts, yesTo } from "./answers";
import * as cues from "./cues";
import type { Matter } from "./matter";
import { runIn, WHOLE_NAME } from "./naming";
import { anyOf, type Sentence } from "./sentence";
import { isUnnamed, promiserOf, takersIn } from "./takers";

const HAGGLING_TURNS = 6;

/** Long after a date was agreed, another is a change only if the work has been opened again, or is named in full. */
function isClosed({ due, owners, sentences, taken, name }: Matter, sentence: Sentence): boolean {
  const { folded, byChair, speaker, speech, prompt, turn } = sentence;
  if (!due?.deadline.day || sentence.isRecap || turn - due.by.turn <= HAGGLING_TURNS) return false;
  const lately = sentences.filter((one) => turn - one.turn <= HAGGLING_TURNS);
  if (lately.some((one) => one === taken) || anyOf([...lately, ...speech, ...prompt], cues.CHANGE)) return false;
  return byChair ? runIn(folded, name) < WHOLE_NAME : !(cues.QUESTION.test(folded) && owners.includes(speaker ?? ""));
}

/** Whether a date stands: it is the giver's word, or the giver agrees to it, or it is the first and was asked for. */
function binds(sentence: Sentence, matter: Matter): boolean {
  const { due, raised, undated, owners, sentences } = matter;
  const { byChair, speaker, speech, prompt, isRecap } = sentence;
  if (sentence === raised?.by) return true;
  if (isClosed(matter, sentence) || (undated?.byChair && !byChair && !sentence.priority)) return false;
  const gives = (one: Sentence) => one.byChair || (one.speaker === raised?.by.speaker && raised.move !== "commitment");
  const [yes, isRanked] = [yesTo(sentence), speech.some(({ priority }) => priority)];
  const isLeftToOwner = undated?.speech === prompt && owners.includes(speaker ?? "");
  if ((gives(sentence) || isLeftToOwner) && (yes || isRanked || isRecap || anyOf(speech, cues.CHANGE))) return true;
  if (yes && gives(yes)) return !due || owners.includes(speaker ?? "");
  const isAnswer = anyOf(prompt, cues.WHEN_DUE) || anyOf(speech.slice(0, 1), cues.AGREEMENT);
  const isAskedFor = isAnswer && sentences.some((one) => one.speech === prompt);
  return !due && (byChair || isRanked || isAskedFor || speech === raised?.by.speech);
}

function hearDate(matter: Matter, sentence: Sentence): void {
  const { deadline } = sentence;
  // "Soon" does not replace a day.
  if (!deadline || (!deadline.day && (matter.due || matter.known)) || !binds(sentence, matter)) return;
  matter.due = { deadline, by: sentence };
  matter.yes ??= yesTo(sentence);
  const { raised, yes, owners } = matter;
  if (raised?.move === "request" && owners.length === 0 && yes && yes.speaker !== raised.by.speaker)
    matter.owners = promiserOf(yes);
}

/** Members take work on and hand on their own; other people's is the chair's to give. */
function mayGive({ owners, raised }: Matter, sentence: Sentence, takers: string[]): boolean {
  const involved = [...owners, ...takers, raised?.by.speaker];
  const isApproved = sentence.replies.some((one) => one.byChair && accepts(one));
  return (
    sentence.byChair ||
    isApproved ||
    involved.includes(sentence.speaker) ||
    isUnnamed(sentence.speaker, sentence) ||
    Boolean(sentence.quoted)
  );
}

function hearTaker(matter: Matter, sentence: Sentence): void {
  const { owners, cancelled } = matter;
  const takers = takersIn(sentence);
  const isMooted = cues.QUESTION.test(sentence.folded) && !sentence.priority && !yesTo(sentence);
  if (takers.length === 0 || isMooted || !mayGive(matter, sentence, takers)) return;
  const isSame = takers.every((name) => owners.includes(name));
  // One of two owners who says "I'll do this part" does not take the whole.
  if (isSame && owners.length > 1 && !(sentence.byChair && cues.HANDOVER.test(sentence.folded))) return;
  // "I'll take it" from a mere label is most likely said by the one who was just named.
  const named = takers.filter((name) => !isUnnamed(name, sentence));
  matter.owners = named.length < takers.length && owners.length > 0 ? [...new Set([...owners, ...named])] : takers;
  matter.taken = sentence;
  matter.yes ??= yesTo(sentence);
  // Work that is taken from one person and given to another in the same breath still stands.
  if (!isSame && cancelled?.speech === sentence.speech) matter.cancelled = undefined;
}

/** Takes in a sentence about the matter. The last word on each of its terms wins. */
export function hear(matter: Matter, sentence: Sentence): void {
  const { priority, folded } = sentence;
  matter.sentences.push(sentence);
  if (priority) matter.ranked = { priority, by: sentence };
  if (cues.NO_HURRY.test(folded)) matter.undated = sentence;
  hearTaker(matter, sentence);
  hearDate(matter, sentence);
}
