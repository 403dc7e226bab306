// Whether a sentence brings work up, and how.
import { accepts } from "./answers";
import * as cues from "./cues";
import { cue } from "./cues";
import type { Move } from "./matter";
import { hasTopic } from "./phrases";
import { type Sentence, setsTerms } from "./sentence";
import { hasSubject } from "./subject";
import { calledIn, takersIn } from "./takers";

/** Running the call itself. */
const HOUSEKEEPING = cue`屏幕|共享|麦克风|[开闭关]麦|把麦|静音|摄像头|声音|放大|\b(?:screen|mic|mute|camera|slide|whiteboard|hear me)\b`;

const BRIEF_ANSWER = 30;
const CHECKING = cue`^那?我再?(?:确认|复述|问)一下,`;
const TO_SOMEBODY = /(?<![给跟和替帮诉])你(?!们?就?(?:别|不用)管)/;
/** This and OBLIGATION capture the words where a verb of work must follow. */
const OWN_WORK = cue`(?:^那我(?!们)(?=(.+)))|(?<![把给])我(?!们|觉得|以为|想|看|说|不|没)([^,。?你他把了过]{2,10})(?![^,。]?[了过的])`;
/** Work that has to be done, by nobody in particular. */
const OBLIGATION = cue`(?:^|[,。])[^,。?我你他她]{2,16}(?<![觉记不只主重显懂值])(?:得|要|必须)(?![很太挺])(把[^,。?]+|[^,。?]{2,6})`;

const MYSELF = cue`(?<![给跟和找帮问诉等])我(?![们的家这那觉看说想爸妈儿女闺老孩娃])|\b(?:i'll|i will|i'm going to)\b|(?:^|, )will\b`;
/** An everyday verb of getting things done, or a thing that is put before its "I". */
const ERRAND = cue`[订买谈找调贴寄约办排拍印签付补发交写改做修问催报录装算完]|一下|看看|(?:^|,)[^,。今明后周午晚那]{3,}我|\b(?:will|anyone)\b|'ll`;
/** Where somebody will be, and what happens to everybody. */
const NO_ERRAND = cue`[请休放年]假|调休|休息|出差|不在|都在|不来|[晚迟]到|[吃喝玩睡]|回家|医院|[接带送](?:孩子|娃)|开会|[例周]会|聚餐|团建|大家|各位|所有人|全员|\b(?:off|ooo|late|lunch|vacation|everyone|decision)\b(?<!-off)|${cues.SLIPPING.source}`;

const leadsToWork = (lead: RegExp, folded: string): boolean =>
  cues.WORK.test(lead.exec(folded)?.slice(1).join("") ?? "");

/** A bare 你来 that is answered at length only gave somebody their turn to speak. */
const givesTheFloor = (sentence: Sentence): boolean =>
  /你来吧?。?$/.test(sentence.folded) && !hasTopic(sentence) && (sentence.replies[0]?.text.length ?? 0) > BRIEF_ANSWER;

/** Suppositions, advice and checking what was said give no work, and nor does running the meeting. */
export function isMeant(sentence: Sentence): boolean {
  const { folded } = sentence;
  if (cues.SUPPOSITION.test(folded) || cues.ADVICE.test(folded)) return cues.STILL.test(folded);
  return !CHECKING.test(folded) && (setsTerms(sentence) || !(HOUSEKEEPING.test(folded) || givesTheFloor(sentence)));
}

/** People type few words, with any verb. A day makes work of them if it is the writer's own, or somebody is told. */
function typedMove(sentence: Sentence): Move | null {
  const { folded, deadline, replies, speech, byChair } = sentence;
  if (NO_ERRAND.test(folded) || !hasSubject(sentence)) return null;
  const isWork = cues.WORK.test(folded) || ERRAND.test(folded);
  if (isWork && cues.ANYBODY.test(folded)) return "unowned";
  if (!deadline?.day || cues.QUESTION.test(folded)) return null;
  if (MYSELF.test(folded)) return isWork ? "commitment" : null;
  const [yes, another] = new Set(replies.filter(accepts).map(({ prompt }) => prompt));
  const isOrdered = byChair && (isWork || (yes === speech && !another)) && !cues.CHANGE.test(folded);
  return isOrdered || calledIn(sentence).length > 0 ? "request" : null;
}

function isPromise(sentence: Sentence): boolean {
  const { folded, byChair, priority, deadline } = sentence;
  if (cues.INTENTION.test(folded) || (!byChair && priority && deadline && folded.includes("我"))) return true;
  // A chair ranks and moves other people's work, whatever else "I" does in the sentence.
  const isForOthers = byChair && (TO_SOMEBODY.test(folded) || priority || cues.CHANGE.test(folded));
  return setsTerms(sentence) && !isForOthers && (cues.COMMITMENT.test(folded) || leadsToWork(OWN_WORK, folded));
}

export function moveOf(sentence: Sentence): Move | null {
  const { folded, byChair, speaker } = sentence;
  if (cues.ASSIGNMENT.test(folded)) return "assignment";
  if (cues.UNOWNED.test(folded)) return "unowned";
  const takers = takersIn(sentence);
  if (takers.length > 0) return takers.includes(speaker ?? "") ? "commitment" : "request";
  const typed = sentence.inChat && typedMove(sentence);
  if (typed) return typed;
  const [isWork, hasTerms] = [cues.WORK.test(folded), setsTerms(sentence)];
  if (cues.REQUEST.test(folded) && (isWork || hasTerms)) return "request";
  if (isPromise(sentence) && !(sentence.inChat && NO_ERRAND.test(folded))) return "commitment";
  if (byChair && leadsToWork(OBLIGATION, folded)) return "unowned";
  const isCalled = (isWork || hasTerms) && calledIn(sentence).length > 0;
  const isOrder = byChair && !cues.QUESTION.test(folded) && !cues.RECOLLECTION.test(folded);
  if (isOrder && (cues.SOMETHING_NEW.test(folded) || (isWork && isCalled))) return "request";
  return (hasTerms && (byChair || isCalled)) || (isOrder && cues.NO_DATE.test(folded)) ? "terms" : null;
}
