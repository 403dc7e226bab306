const REACH = 4;
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** How the dictionary cuts Chinese around a place: whether a word runs over either edge, or is just this. */
export function wordsAround(text: string, index: number, end: number) {
  const from = Math.max(0, index - REACH);
  const cuts = [...segmenter.segment(text.slice(from, end + REACH))].map((word) => from + word.index);
  return {
    startsInside: !cuts.includes(index),
    endsInside: end < text.length && !cuts.includes(end),
    isWord: !cuts.some((cut) => cut > index && cut < end),
  };
}
