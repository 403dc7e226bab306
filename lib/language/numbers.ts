import { fold, pattern } from "./fold";

const DIGITS = "零一二三四五六七八九";
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };
const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { hundred: 100, k: 1e3, thousand: 1e3, w: 1e4, million: 1e6, billion: 1e9 };

const ONES = `(?:${SMALL.slice(1, 10).join("|")})\\b`;
const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[ -]${ONES})?|${SMALL.join("|")})\\b`;
const SCALE = String.raw` (?:hundred|thousand|million|billion)\b`;
const ENGLISH = String.raw`\b(?:${BELOW_100}(?: point(?: (?:zero|${ONES})){1,4})?|a(?=${SCALE}))(?:${SCALE}(?:(?: and)? ${BELOW_100})?){0,5}`;
const DIGIT = `[${DIGITS}〇两幺]`;

const NUMBER = pattern("g")`
  (?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d+)(?:\.\d+)?(?: ?[百千万亿]{1,2}(?![分克米瓦])(?:\d{1,4}千|\d(?![\d.]))?|[kw]\b|${SCALE})?
  |(?:${DIGIT}|十)(?:${DIGIT}|[十百千万亿](?!分之)){0,24}(?:点${DIGIT}{1,6}(?![十刻])[万亿]?)?
  |(?<=百分之)百
  |${ENGLISH}`;

/** Numerals inside these words count nothing. */
const IDIOMS = pattern("g")`
  (?:周|星期|礼拜)[一二三四五六]|[统唯同之逐专单]一|(?<![${DIGITS}十百千万])万一|十分(?![钟之])|零[散碎售件食]|三方|四处|一五一十|乱七八糟
  |(?<!(?<![周期拜])[${DIGITS}十百千万点第])一(?:[下起些直定样般致旦共切边会块并律向再同]|点(?!${DIGIT})|方面|部分)
  |\b(?:no|this|that|which|the) one\b`;

const inDigits = (text: string): string =>
  text.replace(/[〇○两幺零一二三四五六七八九]/g, (digit) =>
    String(digit === "两" ? 2 : digit === "幺" ? 1 : Math.max(0, DIGITS.indexOf(digit))),
  );

function chineseValue(written: string): number {
  const text = inDigits(written).replace("点", ".").replace(/[, ]/g, "");
  let [total, lastUnit] = [0, 1];
  for (const [, digits = "", sign = ""] of text.matchAll(/(?=.)([\d.]*)([十百千万亿]?)/g)) {
    const unit = UNITS[sign];
    // A single digit after a unit is the next place down: 一万五 is 15,000.
    if (!unit) total += Number(digits) * (digits.length === 1 && lastUnit > 10 ? lastUnit / 10 : 1);
    else if (unit < 1e4) total += Number(digits || 1) * unit;
    else total += ((total % unit) + Number(digits)) * unit - (total % unit);
    lastUnit = unit ?? 1;
  }
  return total;
}

function englishValue(written: string): number {
  let [total, group, place] = [0, 0, 1];
  for (const word of written.replaceAll(",", "").match(/[\d.]+|[a-z]+/g) ?? []) {
    const scale = SCALES[word];
    if (scale === 100) group *= scale;
    else if (scale) [total, group, place] = [total + group * scale, 0, 1];
    else if (word === "point") place = 0.1;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (SMALL.includes(word)) [group, place] = [group + SMALL.indexOf(word) * place, place < 1 ? place / 10 : 1];
    else if (word !== "and") group += word.startsWith("a") ? 1 : Number(word);
  }
  return total + group;
}

/** The value of one number, in digits or in lower-case words. */
export const numberOf = (written: string): number =>
  Number((/[a-z]/.test(written) ? englishValue(written) : chineseValue(written)).toPrecision(15));

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );

/** As far as a month's days go. */
export const NTH = String.raw`(?:\d\d?(?:st|nd|rd|th)|(?:twenty[ -]|thirty[ -])?(?:${ORDINALS.join("|")})|thirtieth)`;

/** The value of 21, 21st or twenty-first. */
export function ordinalOf(words = ""): number {
  const [last = "", tens] = words.split(/[ -]/).reverse();
  const ones = last === "thirtieth" ? 30 : ORDINALS.indexOf(last) + 1;
  return Number.parseInt(last, 10) || ones + (tens ? numberOf(tens) : 0);
}

/** 两三天 and 七八十 give two neighbouring numbers. */
function alternatives(written: string): string[] {
  const pair = /^(十?)(一两|两三|二三|三四|三五|四五|五六|六七|七八|八九)([十百千万]*)$/.exec(written);
  return pair ? [...(pair[2] ?? "")].map((digit) => `${pair[1]}${digit}${pair[3]}`) : [written];
}

/** The numbers of a text by value, in order. A percentage is its number: 百分之三十, 三成 and 30% are all 30. */
export function numbersIn(text: string): number[] {
  const plain = fold(text).replace(IDIOMS, " ");
  return [...plain.matchAll(NUMBER)].flatMap(({ 0: written, index }) => {
    const tenths = /^\D{1,2}$/.test(written) && /^成(?![功员本果为立])/.test(plain.slice(index + written.length));
    // Two or three years is 两三年, so 二三年 is the year.
    if (written === "二三" && plain.charAt(index + written.length) === "年") return numberOf(written);
    return alternatives(written).map((one) => numberOf(one) * (tenths ? 10 : 1));
  });
}
