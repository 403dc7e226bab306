// What a sentence about a piece of work changes in it.
import { accepts, yesTo } from "./answers";
import { CHANGE, HANDOVER, NO_HURRY, QUESTION, WHEN_DUE, YOU_TWO } from "./cues";
import type { Matter } from "./matter";
import { runIn, WHOLE_NAME } from "./naming";
import { anyOf, type Sentence } from "./sentence";
import { isUnnamed, promiserOf, takersIn } from "./takers";

const HAGGLING_TURNS = 6;

/** Long after a date was agreed, another is a change only if the work has been opened again, or is named in full. */
function isClosed({ due, owners, sentences, taken, name }: Matter, sentence: Sentence): boolean {
  const { folded, byChair, speaker, speech, prompt, turn } = sentence;
  if (!due?.deadline.day || sentence.isRecap || sentence.inChat || turn - due.by.turn <= HAGGLING_TURNS) return false;
  const lately = sentences.filter((one) => turn - one.turn <= HAGGLING_TURNS);
  if (lately.some((one) => one === taken) || anyOf([...lately, ...speech, ...prompt], CHANGE)) return false;
  return byChair ? runIn(folded, name) < WHOLE_NAME : !(QUESTION.test(folded) && owners.includes(speaker ?? ""));
}

/** Whether a date stands: the first needs little backing, and a later one a yes or the giver's stress on it. */
function binds(sentence: Sentence, matter: Matter): boolean {
  const { due, raised, undated, owners } = matter;
  const { byChair, speaker, speech, prompt, isRecap, priority } = sentence;
  if (isClosed(matter, sentence) || (undated?.byChair && !byChair && !priority)) return false;
  const [isGiver, yes] = [byChair || speaker === raised?.by.speaker, yesTo(sentence)];
  const isStressed = isRecap || speech.some((one) => one.priority) || anyOf(speech, CHANGE);
  if (!due) return isGiver || isStressed || Boolean(yes?.byChair) || accepts(sentence) || anyOf(prompt, WHEN_DUE);
  return isGiver ? isStressed || Boolean(yes) : Boolean(yes) && owners.includes(speaker ?? "");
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

function hearTaker(matter: Matter, sentence: Sentence): void {
  const { owners, cancelled } = matter;
  const takers = takersIn(sentence);
  const isMooted = QUESTION.test(sentence.folded) && !sentence.priority && !yesTo(sentence);
  if (takers.length === 0 || isMooted) return;
  const isSame = takers.every((name) => owners.includes(name));
  // Two owners stay through "you two", and through one's "I'll do this part".
  const isHandedOver = sentence.byChair && HANDOVER.test(sentence.folded);
  if (owners.length > 1 && (isSame || !sentence.byChair || YOU_TWO.test(sentence.folded)) && !isHandedOver) return;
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
  if (NO_HURRY.test(folded)) matter.undated = sentence;
  hearTaker(matter, sentence);
  hearDate(matter, sentence);
}
