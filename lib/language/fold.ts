/** Pairs of a Traditional character and its Simplified form: those that the rules for dates, marks and reports use. */
const PAIRS =
  "週周禮礼個个後后兩两號号內内這这會会點点時时間间節节儘尽盡尽末末鐘钟頭头來来過过現现開开結结發发佈布線线樓楼機机" +
  "萬万億亿幾几與与為为於于從从到到還还沒没無无經经進进準准備备畢毕決决復复複复測测試试驗验證证處处續续啟启動动暫暂" +
  "緩缓遲迟擱搁礙碍滯滞則则爭争計计劃划畫画預预應应該该話话許许優优級级緊紧問问題题風风險险難难協协調调幫帮資资總总" +
  "匯汇彙汇報报項项務务標标狀状態态況况負负責责員员稱称別别郵邮電电職职崗岗說说講讲讓让請请給给師师闆板組组產产運运" +
  "設设註注記记錄录議议紀纪寫写質质麼么們们對对將将實实際际專专點点顧顾規规擔担賴赖聯联執执導导評评學学習习國国慶庆" +
  "當当馬马辦办條条併并審审識识飛飞書书暱昵類类單单碼码陳陈張张劉刘黃黄楊杨趙赵吳吴孫孙鄭郑謝谢羅罗葉叶蘇苏蔣蒋";
const SIMPLIFIED = new Map(PAIRS.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));

const range = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i));

const CAPITAL_OR_WIDE = [
  ...range(0x41, 0x5a),
  ...range(0xff01, 0xff5e),
  ...range(0x2000, 0x200a),
  ..."\u00a0\u202f\u3000",
];
const PLAIN = new Map([
  ...SIMPLIFIED,
  ...CAPITAL_OR_WIDE.map((character) => [character, character.normalize("NFKC").toLowerCase()] as const),
  ["’", "'"],
]);
const FOLDED = new RegExp(`[${[...PLAIN.keys()].join("")}]`, "g");

/**
 * The spelling that rules are written in: lower case, half-width (，is a comma) and Simplified.
 * Every character keeps its index, so a match can be cut verbatim from the original.
 */
export const fold = (text: string): string => text.replace(FOLDED, (character) => PLAIN.get(character) ?? character);

/** A pattern written over several lines, or out of other patterns' sources. Line breaks and indents are left out. */
export const pattern =
  (flags: string) =>
  (template: TemplateStringsArray, ...parts: string[]) =>
    new RegExp(String.raw(template, ...parts).replace(/\n */g, ""), flags);

/** `matchAll` copies its pattern on every call, which is most of the cost when many patterns meet many short texts. */
export const matchesOf = (text: string, global: RegExp): RegExpExecArray[] =>
  text.search(global) < 0 ? [] : [...text.matchAll(global)];
