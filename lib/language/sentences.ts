/** A sentence's end, with the closing marks and spaces that follow it. */
const END = /(?:[。！？!?；…\n]|(?<!\b(?:[A-Za-z]|Mrs?|Ms|Dr|vs|etc)|^\d\d?)\.(?=\s))[。！？!?…”’」』）)"'\s]*/g;
const PAUSES = [/[，,、;：:](?!\d)\s*/g, /\s+/g, /[吧呢啊嘛呀了]|(?=然后|但是|所以|另外|还有)/g];

/** Where to cut a run that is too long: at the last pause in its second half, or else at its end. */
function cutOf(window: string): number {
  for (const pause of PAUSES) {
    const last = [...window.matchAll(pause)].at(-1);
    const cut = last ? last.index + last[0].length : 0;
    if (cut > window.length / 2) return cut;
  }
  const halfOfPair = window.length > 1 && /[\ud800-\udbff]$/.test(window);
  return window.length - Number(halfOfPair);
}

/** Sentences of at most `maxLength` characters. Joined, they are the text again. */
export function sentencesOf(text: string, maxLength: number): string[] {
  const limit = Math.max(1, Math.floor(maxLength));
  const ends = [...text.matchAll(END)].map((end) => end.index + end[0].length);
  const pieces: string[] = [];
  let start = 0;
  for (const end of [...ends, text.length]) {
    while (start < end) {
      const length = end - start > limit ? cutOf(text.slice(start, start + limit)) : end - start;
      pieces.push(text.slice(start, start + length));
      start += length;
    }
  }
  return pieces;
}
