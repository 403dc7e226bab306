import { fold } from "./fold";
import { type Mention, mentionFinder } from "./mentions";
import { formsOf, isChinese, type NameForm, soundsLike, surestNames } from "./name-forms";
import type { Person } from "./person";

export interface NameResolver {
  /** The roster names that a speaker's or an owner's name may stand for. One is resolved; several or none must be asked. */
  match(written: string): string[];
  /** Everyone named in running text, in order. */
  mentions(text: string): Mention[];
}

const NUMBERED =
  /^[@[( ]*(?:(?:说话人|发言人|发言者|讲话人|说话者|讲者|参会[人者]|与会者|用户|嘉宾|未知(?:说话人|发言人)?|unknown(?: speaker)?|speaker|spk|participant|guest)[ _#-]*(?:\d+|[a-z]|[一二三四五六七八九十]+)?|s?\d{1,3})[\]) ]*$/;

/** A label that speech recognition made up, such as 说话人 2 or SPEAKER_00. It names someone for one meeting only. */
export const isNumberedSpeaker = (written: string): boolean => NUMBERED.test(fold(written));

const DEPARTMENT =
  /^(?:.{1,8}(?:[部组室处科]|中心|团队|公司)|前端|后端|测试|产品|运维|算法|设计|研发|运营|数据|市场|销售|客户端|实习生?)/;
const DEPARTMENT_LAST =
  /(?:前端|后端|测试|产品|运维|算法|设计|研发|运营|数据|市场|销售|客户端|实习生?|共享音频)[部组]?$/;
const MAX_NAME = 100;

const keyOf = (text: string): string => text.normalize("NFKD").replace(/[^\p{L}\d]/gu, "");

/** The runs of a display name that could each be a name: 后端-林岚 (Leo) 🌙 has three. */
function partsOf(folded: string): string[] {
  const runs = folded.match(/\p{Script=Han}+|\p{Script=Latin}+(?:(?:, ?|[ .'])\p{Script=Latin}+)*/gu) ?? [];
  return runs.flatMap((run) => [run, run.replace(DEPARTMENT, ""), run.replace(DEPARTMENT_LAST, "")]).filter(Boolean);
}

export function nameResolver(people: Person[]): NameResolver {
  const forms = people.flatMap(formsOf);
  const byKey = new Map<string, NameForm[]>();
  for (const form of forms) {
    const key = keyOf(form.text) || form.text;
    byKey.set(key, [...(byKey.get(key) ?? []), form]);
  }
  const spelt = (text: string) => byKey.get(keyOf(text) || text) ?? [];

  function match(written: string): string[] {
    if (people.some(({ name }) => name === written)) return [written];
    const folded = fold(written).trim();
    if (spelt(folded).length) return surestNames(spelt(folded));
    if (folded.length > MAX_NAME) return [];
    const parts = partsOf(folded);
    const exact = parts.flatMap(spelt);
    if (exact.length) return surestNames(exact);
    return surestNames(parts.filter(isChinese).flatMap((part) => forms.filter((form) => soundsLike(part, form))));
  }

  const answers = new Map<string, string[]>();
  let findMentions: NameResolver["mentions"] | undefined;
  return {
    match(written) {
      const names = answers.get(written) ?? match(written);
      answers.set(written, names);
      return [...names];
    },
    mentions(text) {
      findMentions ??= mentionFinder(forms);
      return findMentions(text);
    },
  };
}
