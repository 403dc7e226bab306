import { fold } from "./fold";
import { blurred, isChinese, type NameForm, soundOf, soundsLike, surestNames } from "./name-forms";
import { wordsAround } from "./words";

export interface Mention {
  written: string;
  index: number;
  /** Several when the words fit more than one person. */
  names: string[];
}

/** Names and nicknames that are far more often everyday words. */
const EVERYDAY =
  /^(?:高峰|高兴|方向|方圆|成功|文明|建设|安全|光明|黎明|胜利|未来|明天|明明|天天|一定|向前|成果|成长|文章|平安|和平|国庆|白天|金额|张力|周期|周全|任务|小于|小时|小心|小组|小结|小数|小事|小路|小包|小白|小计|小项|小节|小区|小米|小雨|老师|老是|老实|老板|老化|老大|老家|施工|加工|高工|分工|人工|员工|手工|开工|汇总|will|may|mark|bill|grace|hope|max|chase|page|king|long|young|he|an|so|do|ma)$/;
const CALLED = /(?:@|[让请找问叫由归]|[交转派分]给|转到|辛苦|麻烦|表扬|\b(?:ask|thanks|ping|cc),? )$/;
const ADDRESSED = /^[, ]{0,2}(?:你|您|负责|来负责|[这那]边|同学|will\b|can you|could you)/;
const ACTS = /^(?:[说你来把在去要的和跟也就先再写做]|负责|一会|[这那]边|[今明后]天|[下本这上]周)/;
const GRAMMAR = /[的了是在我你他她它们这那把和就都也要还不没有个吗吧呢啊给先再下上已到一以又与为会说做去来里对很好想]/;

function isLatinName(original: string, index: number, end: number, called: boolean): boolean {
  if (/[a-z\d_]/i.test(original.charAt(index - 1)) || /^(?:[a-z\d_]|@[a-z\d]+\.)/i.test(original.slice(end, end + 30)))
    return false;
  const written = original.slice(index, end);
  if (!EVERYDAY.test(written.toLowerCase()) || called) return true;
  const opensSentence = /(?:^|[.!?\n]) ?$/.test(original.slice(Math.max(0, index - 3), index));
  return /^[A-Z]/.test(written) && !opensSentence && !/^ \d/.test(original.slice(end, end + 2));
}

/** Whether words that look or sound like a form are a name here, and not ordinary words. */
function isName(original: string, text: string, index: number, form: NameForm): boolean {
  const end = index + form.text.length;
  const written = text.slice(index, end);
  const exact = written === form.text;
  if (!exact && !soundsLike(written, form)) return false;
  const after = text.slice(end, end + 12);
  const called = CALLED.test(text.slice(Math.max(0, index - 8), index));
  const addressed = called || ADDRESSED.test(after);
  if (/^[a-z]|[a-z]$/.test(written)) return isLatinName(original, index, end, addressed);
  if (EVERYDAY.test(written)) return addressed && (exact || written.startsWith("小")) && !/^ ?\d/.test(after);
  if (exact && (form.kind === "full" || written.length > 2)) return true;
  const { startsInside, endsInside, isWord } = wordsAround(text, index, end);
  if ((startsInside && !called && !(exact && addressed)) || (endsInside && !ACTS.test(after))) return false;
  // 珊珊 is somebody, but 想想 is a verb.
  if (exact) return written[0] !== written[1] || addressed || !(isWord || GRAMMAR.test(written));
  if ([...written].some((character, i) => character !== form.text.charAt(i) && GRAMMAR.test(character))) return false;
  if (form.kind === "nickname") return !isWord || addressed || ACTS.test(after);
  if (written.length > 2 || (form.kind === "given" && ADDRESSED.test(after))) return true;
  // Two syllables sound like many things, so they must also stand where a name would.
  const standsAsName = addressed || !isChinese(after.charAt(0)) || (ACTS.test(after) && !after.startsWith("的"));
  return standsAsName && !isWord && !startsInside && !endsInside;
}

/** Finds people in running text, in one pass: forms are looked up by the sound of their first two characters. */
export function mentionFinder(forms: NameForm[]): (text: string) => Mention[] {
  const keys = new Map<string, string>();
  const keyOf = (character: string): string => {
    const key = keys.get(character) ?? (isChinese(character) ? blurred(soundOf(character)) : character);
    keys.set(character, key);
    return key;
  };
  const keyAt = (text: string, index: number) => keyOf(text.charAt(index)) + keyOf(text.charAt(index + 1));
  const byStart = new Map<string, NameForm[]>();
  for (const form of forms.filter(({ text }) => text.length > 1)) {
    for (const key of new Set([keyAt(form.text, 0), form.sounds.slice(0, 2).map(blurred).join("")])) {
      if (key) byStart.set(key, [...(byStart.get(key) ?? []), form]);
    }
  }

  return (original) => {
    const text = fold(original);
    const found: Mention[] = [];
    for (let index = 0; index < text.length; index++) {
      const fitting = byStart.get(keyAt(text, index))?.filter((form) => isName(original, text, index, form));
      if (!fitting?.length) continue;
      const exact = fitting.filter((form) => text.startsWith(form.text, index));
      const length = Math.max(...fitting.map((form) => form.text.length));
      const longest = (among: NameForm[]) => among.filter((form) => form.text.length === length);
      const names = surestNames(longest(exact).length ? longest(exact) : longest(fitting));
      found.push({ written: original.slice(index, index + length), index, names });
      index += length - 1;
    }
    return found;
  };
}
