import { cue } from "./cues";
import { anyOf, onwardsFrom, type Sentence } from "./sentence";

/** Somebody says that it was a joke or a daydream, or calls the room back to business. */
const DISOWNING = cue`
  玩笑|说着玩|说笑|[讲说个]笑话|瞎说|逗[你他她]|寻开心|别当真|还真[记信]|[不别](?:闹|贫|逗)了|说正[经事]|言归正传|[笑乐]完了
  |想想而已|八字|做个?梦|没影儿?的事|\bjust kidding\b`;
const LAUGHTER = cue`哈哈|笑死|😂|🤣|\b(?:haha+|lol)\b`;
/** Mock rewards and penalties. */
const STAKES = cue`绩效|考核|年终奖|扣工资|上岗|干脆|不[许准](?:走[,。]|下班|回家|回来|吃饭|笑)`;
/** An answer that plays along, at a price. */
const PLAYING_ALONG = cue`^[行好成]啊,.*(?:给我|发我|那得|你先)|那[我你]?得|报销|加钱|^啊\?`;
/** Later laughter is at something else. */
const LAUGHING_TURNS = 3;

/** People also laugh beside what they mean, so for something firm, laughter alone is not enough. */
export function isJoke(sentence: Sentence, isFirm: boolean): boolean {
  const { aftermath, replies, turn } = sentence;
  const said = onwardsFrom(sentence);
  const soon = [...said, ...aftermath.filter((one) => one.turn - turn <= LAUGHING_TURNS)];
  if (anyOf(isFirm ? soon : [...said, ...aftermath], DISOWNING)) return true;
  const signs = [anyOf(soon, LAUGHTER), anyOf(said, STAKES), anyOf(replies.slice(0, 1), PLAYING_ALONG)];
  return (!isFirm && anyOf(soon, LAUGHTER)) || signs.filter(Boolean).length > 1;
}
