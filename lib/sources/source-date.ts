import { datesIn, findDate } from "@/lib/language/dates";
import type { Day } from "@/lib/language/days";
import { linesOf } from "./talk/lines";
import type { Piece, TextFile } from "./types";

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
