import { datesIn, findDate } from "@/lib/language/dates";
import { type Day, makeDay } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { linesOf } from "./talk/lines";
import type { Piece, Source, TextFile } from "./types";

/** Only the file's own name counts: a folder is as likely named after the day of the download. */
export const dateInName = (name: string): Day | null => findDate(name.slice(name.lastIndexOf("/") + 1));

/** The date in a text's heading, or else in its file's name. */
export const dateOfFile = ({ name, text }: TextFile): Day | null =>
  dateInHeading(linesOf(text.slice(0, 5000))) ?? dateInName(name);

const HEADING_LINES = 10;
const DATE_LABEL = /^[\s#*|>【-]*(?:(?:会议|开会|填写|提交|汇报|报告)?(?:时间|日期)|date|time|when)[\s*]*[:：|】]/i;
const LOOKS_AHEAD = /截止|截至|之前|日前|上线|下次|deadline|\b(?:due|by|until|next)\b/i;

/**
 * The date that a text gives for itself in its first lines: after a label, on a line of its own, or in its title.
 * A date within a sentence is some other day, such as a deadline.
 */
export function dateInHeading(lines: Piece[]): Day | null {
  const texts = lines.slice(0, HEADING_LINES).map(({ text }) => text.slice(0, 200));
  const found = [
    ...texts.filter((text) => DATE_LABEL.test(text)),
    ...texts.filter((text, i) => i < 4 && standsAlone(text)),
    ...texts.filter((text, i) => i < 2 && isTitle(text, i === 0) && !LOOKS_AHEAD.test(text)),
  ];
  return found.map(findDate).find(Boolean) ?? null;
}

/** A first line may also be a sentence that opens with its day. */
const isTitle = (text: string, first: boolean): boolean =>
  (first && datesIn(text)[0]?.index === 0) ||
  (text.length <= 80 && !/[。，]|^[-*] /.test(text) && (first || !/[:：]|[,;\t].*[,;\t]/.test(text)));

/** With at most a weekday, a time and a duration after it. */
function standsAlone(text: string): boolean {
  const [date] = datesIn(text);
  return (
    date?.index === 0 &&
    /^[\s\d:：,.|~+()（）A-Zahms上下中午星期周一二三四五六日小时分钟秒-]*$/.test(text.slice(date.end))
  );
}

const YEAR_LAST = /(?<![\d/-])(\d\d?)[-/](\d\d?)[-/](?:20)?\d\d(?![\d/-])/g;

/** Says how a date such as 03/02/2027 was taken, unless something else in the file bears that reading out. */
export function dateWarning(source: Source): Phrase | undefined {
  const days = [source.date, ...("turns" in source ? source.turns.map(({ day }) => day) : [])];
  const taken = days.find((day) => day && day.slice(5, 7) !== day.slice(8));
  const [year = 0, month = 0, date = 0] = taken?.split("-").map(Number) ?? [];
  const other = makeDay(year, date, month);
  if (!taken || !other) return;
  const text = `${source.name}\n${source.text}`;
  const dates = [...text.matchAll(YEAR_LAST)];
  const written = dates.find(([, a, b]) => [taken, other].includes(makeDay(year, Number(a), Number(b)) ?? ""));
  if (!written) return;
  const dayAt = Number(written[1]) === date ? 1 : 2;
  const spelt = datesIn(text.slice(0, 500).replace(YEAR_LAST, ""));
  if (dates.some((one) => Number(one[dayAt]) > 12) || spelt.some(({ day }) => days.includes(day))) return;
  const [zh, en] =
    source.kind === "chat"
      ? [`请在最前面加一行 ${other}`, `put ${other} on a line at the top`]
      : [`请把它改写成 ${other}`, `write it as ${other}`];
  return [
    `“${written[0]}”分不清日和月，已按 ${taken} 读入，截止时间都由此推算。如果不对，${zh}，再重新添加。`,
    `"${written[0]}" does not show which is the day. It was read as ${taken}, and deadlines count from that. If that is wrong, ${en} and add it again.`,
  ];
}
