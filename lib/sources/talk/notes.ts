import { separatedTable } from "../table";
import type { Line } from "./lines";

const SPOKEN =
  /[嗯呃啊吧呢吗嗎嘛哦你咱我]|那[个個]|然[后後]|就是|好的|收到|\b(?:um+|uh+|ok(?:ay)?|yeah|yes|so|well|I|you|we|let's|thanks)\b/gi;
const OUTLINE =
  /^(?:#{1,6} |[-*•·] |\||\d{1,2}(?:[、)）]|\.\D|:\d\d)|[一二三四五六七八九十]、|【|[^:：，。,]{1,8}(?:[:：](?!\d)| \d{1,2}:\d\d$))/;

/** Enough of the text to judge its manner by. */
const sampleOf = (lines: Line[]): string =>
  lines
    .slice(0, 200)
    .map((line) => line.text.slice(0, 2000))
    .join("\n");

/** Whether fillers and pronouns are as frequent as in talk: one in `every` characters. */
export function soundsSpoken(lines: Line[], every = 30): boolean {
  const text = sampleOf(lines);
  const signs = text.match(SPOKEN)?.length ?? 0;
  // A Chinese character says about as much as three letters.
  const length = text.length - (text.match(/[ -~]/g)?.length ?? 0) * (2 / 3);
  return signs >= 2 && signs * every >= length;
}

/** Whether lines with no speakers came from speech recognition. Either way every line is kept. */
export function isRawSpeech(lines: Line[], hinted: boolean): boolean {
  if (lines.filter(({ text }) => OUTLINE.test(text)).length * 5 > lines.length) return false;
  const text = sampleOf(lines);
  const unbroken = lines.every((line, i) => i === 0 || !line.afterBlank);
  const stops = text.match(/[。！？]|[.!?](?:\s|$)/g)?.length ?? 0;
  if (hinted || (unbroken && text.length >= 40 && stops * 200 < text.length && !separatedTable(text))) return true;
  // People write "I" and "we" in their notes too, so paragraphs and full stops raise the bar.
  return soundsSpoken(lines, unbroken && !text.includes("。") ? 30 : 12);
}
