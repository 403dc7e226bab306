const HESITATION = /(?<=^|[，。？！、\s])(?:嗯+|呃+|唔|哎|就是说|就是那个|那个|这个)[，、]\s*|呃/gu;
const ENGLISH_HESITATION = /(?<![\w-])(?:[Uu]h+m*|[Uu]m+|[Ee]rm|[Hh]mm+)(?![\w-])[,.]?\s*/gu;
const RESTART = /(?<=^|[，。？！\s])([^\P{Script=Han}零一二两三四五六七八九十百千万]{1,4})，(?=\1)/gu;
const STUTTER = /(我|你|他|它|然后|就是|这个|那个|但是|所以)\1+/gu;
const ENGLISH_STUTTER = /\b([a-z']+)(?: \1\b)+/giu;

/** Speech without its hesitations and stutters: cheaper to send and easier to read. Never used for quotes. */
export function withoutFillers(text: string): string {
  const fluent = text
    .replace(HESITATION, "")
    .replace(/^[。，]+/, "")
    .replace(ENGLISH_HESITATION, "")
    .replace(RESTART, "")
    .replace(STUTTER, "$1")
    .replace(ENGLISH_STUTTER, "$1")
    .trim();
  return fluent || text;
}
