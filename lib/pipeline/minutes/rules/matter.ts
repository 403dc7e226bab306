import type { Deadline } from "@/lib/language/deadlines";
import type { Priority } from "@/lib/language/work";
import { type Finding, textOf } from "../finding";
import type { Meeting } from "../meeting";
import { anyOf, type Sentence, speechesBefore } from "./conversation";
import * as cues from "./cues";
import { type Name, nameOf, runIn, WHOLE_NAME } from "./naming";
import { hasSubject, stripped } from "./subject";
import { addressedIn, calledIn, isUnnamed, promiserOf, quotesPromise, takersIn } from "./takers";
import { accepts, deadlineSetIn, prioritySetIn, yesTo } from "./terms";

/** How a sentence brings work up. With `terms`, it only puts a date or a priority on it. */
export type Cue = "assignment" | "unowned" | "request" | "commitment" | "terms";

/** One piece of work, as the talk has left it so far. Each of its terms comes with the sentence that set it. */
export interface Matter {
  name: Name;
  /** What the ledger or a report says of it; or else the sentence that brought it up. */
  known?: Finding;
  finished?: boolean;
  raised?: { cue: Cue; by: Sentence };
  sentences: Sentence[];
  owners: string[];
  /** A member's own plan, which the chair approved. */
  offer?: Sentence;
  taken?: Sentence;
  yes?: Sentence;
  due?: { deadline: Deadline; by: Sentence };
  undated?: Sentence;
  ranked?: { priority: Priority; by: Sentence };
  cancelled?: Sentence;
}

const HAGGLING_TURNS = 6;

/** Work that stands in writing, under each of the names that it has there. */
export function knownMatter(known: Finding, aliases: Finding[], finished: boolean): Matter {
  const all = [known, ...aliases];
  const name = nameOf(all.map(({ title }) => title).join(","), all.map(textOf).join(","));
  return { name, known, finished, sentences: [], owners: known.owners };
}

export function raisedMatter(cue: Cue, by: Sentence, meeting: Meeting): Matter {
  const yes = yesTo(by, meeting);
  const asked = () => {
    const addressed = addressedIn(by, meeting);
    if (addressed.some((name) => !isUnnamed(name, meeting))) return addressed;
    const upToHere = by.speech.slice(Math.max(0, by.speech.indexOf(by) - 1), by.speech.indexOf(by) + 1);
    const called = upToHere.map((one) => calledIn(one, meeting)).findLast((names) => names.length > 0) ?? [];
    // One label on both sides may be two people.
    const answering = yes && (quotesPromise(yes) || yes.speaker !== by.speaker) ? promiserOf(yes) : [];
    const isAddressed = /[你您]|\byou\b/.test(by.folded) && !by.folded.includes("@");
    const isOther = answering.some((name) => called.includes(name) || (isAddressed && !meeting.names.match(name)[1]));
    return called.length === 0 || (isOther && yes?.turn === by.turn + 1) ? answering : called.slice(0, 1);
  };
  const owners = cue === "unowned" ? [] : cue === "commitment" ? promiserOf(by) : asked();
  const matter = { name: nameOf(stripped(by.words, meeting)), raised: { cue, by }, sentences: [], owners, yes };
  return { ...matter, ...(cue === "terms" && approvedBy(by, meeting)) };
}

/** A chair who answers a member's own plan with a priority, or with no deadline, has approved it as it was put. */
function approvedBy(by: Sentence, meeting: Meeting): Partial<Matter> | undefined {
  const { byChair, prompt, speech, folded } = by;
  const member = prompt[0]?.speaker;
  if (!byChair || !(prioritySetIn(by) || cues.NO_DATE.test(folded)) || speech.indexOf(by) > 1) return undefined;
  if (calledIn(by, meeting).some((name) => name !== member)) return undefined;
  const talk = speechesBefore(by, prompt.some((one) => hasSubject(one, meeting)) ? 1 : 3).flat();
  const dated = talk.findLast((one) => deadlineSetIn(one, meeting)?.day);
  const own = talk.filter((one) => one.speaker === member && hasSubject(one, meeting));
  const offer = own.find((one) => cues.PROPOSAL.test(one.folded)) ?? (dated && accepts(by) ? own[0] : undefined);
  const deadline = dated && !deadlineSetIn(by, meeting) && deadlineSetIn(dated, meeting);
  return offer && { yes: offer, offer, owners: promiserOf(offer), ...(deadline && { due: { deadline, by: dated } }) };
}

/** Long after a date was agreed, another is a change only if the work has been opened again, or is named in full. */
function isClosed({ due, owners, sentences, taken, ranked, name }: Matter, sentence: Sentence): boolean {
  if (!due?.deadline.day || sentence.isRecap) return false;
  const isOwnWord = due.by.byChair && owners.includes(due.by.speaker ?? "");
  if (!isOwnWord && sentence.turn - due.by.turn <= HAGGLING_TURNS) return false;
  const lately = sentences.filter(({ turn, place }) => sentence.turn - turn <= HAGGLING_TURNS && place > due.by.place);
  if (lately.some((one) => one === taken || one === ranked?.by)) return false;
  if (anyOf([...lately, ...sentence.speech, ...sentence.prompt], cues.CHANGE)) return false;
  if (!sentence.byChair && cues.QUESTION.test(sentence.folded)) return !owners.includes(sentence.speaker ?? "");
  return !sentence.byChair || runIn(sentence.folded, name) < WHOLE_NAME;
}

/** Whether a date stands: it is the giver's word, or somebody agrees to it, or it answers "when?". */
function binds(sentence: Sentence, matter: Matter, meeting: Meeting): boolean {
  const { due, raised, ranked, owners, sentences } = matter;
  const { byChair, speaker, speech, prompt, isRecap } = sentence;
  if (sentence === raised?.by) return true;
  if (isClosed(matter, sentence) || (matter.undated?.byChair && !byChair)) return false;
  const yes = yesTo(sentence, meeting);
  const gives = (one: Sentence) => one.byChair || (one.speaker === raised?.by.speaker && raised.cue !== "commitment");
  const isRanked = speech.some(prioritySetIn);
  if (gives(sentence) && (yes || isRanked || isRecap || anyOf(speech, cues.CHANGE))) return true;
  // An answer often says the date again in other words, or wishes for another; the one who gives the work has the say.
  if (yes && (gives(yes) || raised?.by.speaker === speaker)) return !due || owners.includes(speaker ?? "");
  if (due) return false;
  const isAnswer =
    anyOf(prompt, cues.WHEN_DUE) || anyOf(speech.slice(0, 1), cues.AGREEMENT) || ranked?.by.speech === prompt;
  const isOwn = speech === raised?.by.speech || byChair;
  return isRanked || isOwn || (isAnswer && sentences.some((one) => one.speech === prompt));
}

function hearDate(matter: Matter, sentence: Sentence, meeting: Meeting): void {
  const { due, known, raised } = matter;
  const deadline = deadlineSetIn(sentence, meeting);
  if (!deadline || (!deadline.day && (due || known)) || !binds(sentence, matter, meeting)) return;
  matter.due = { deadline, by: sentence };
  matter.yes ??= yesTo(sentence, meeting);
  const { yes, owners } = matter;
  if (raised?.cue === "request" && owners.length === 0 && yes && yes.speaker !== raised.by.speaker)
    matter.owners = promiserOf(yes);
}

function hearTaker(matter: Matter, sentence: Sentence, meeting: Meeting): void {
  const { folded, byChair } = sentence;
  const { owners } = matter;
  const takers = takersIn(sentence, meeting);
  if (takers.length === 0 || (cues.QUESTION.test(folded) && !yesTo(sentence, meeting))) return;
  const isSame = takers.every((name) => owners.includes(name));
  // One of two owners who says "I'll do this part" does not take the whole.
  if (isSame && owners.length > 1 && !(byChair && cues.HANDOVER.test(folded))) return;
  // "I'll take it" from a mere label is most likely said by the one who was just named.
  const named = takers.filter((name) => !isUnnamed(name, meeting));
  matter.owners = named.length < takers.length && owners.length > 0 ? [...new Set([...owners, ...named])] : takers;
  matter.taken = sentence;
  matter.yes ??= yesTo(sentence, meeting);
  // Work that is taken from one person and given to another still stands.
  if (!isSame) matter.cancelled = undefined;
}

/** Takes in a sentence about the matter. The last word on each of its terms wins. */
export function hear(matter: Matter, sentence: Sentence, meeting: Meeting): void {
  const priority = prioritySetIn(sentence);
  matter.sentences.push(sentence);
  if (priority) matter.ranked = { priority, by: sentence };
  if (cues.NO_HURRY.test(sentence.folded)) matter.undated = sentence;
  hearTaker(matter, sentence, meeting);
  hearDate(matter, sentence, meeting);
}
