import type { Evidence } from "@/lib/document/items";

/** A time after a name, up to a colon or the end of the line. */
const STAMP = /^[\s(（[]*[\d/\- ]*\d:\d\d(?::\d\d)?[)）\]]?\s*(?:[:：](?!\d)\s*|$)/;

/** Selected lines as an item's words: without the speakers and times that a transcript or a chat puts before them. */
export const spokenIn = (quote: string, names: string[]): string =>
  quote
    .split("\n")
    .map((line) => {
      const name = names.find((one) => line.startsWith(one) && STAMP.test(line.slice(one.length)));
      return name ? line.slice(name.length).replace(STAMP, "") : line;
    })
    .filter(Boolean)
    .join("\n") || quote;

function textWithin(line: HTMLElement, selected: Range): string {
  const part = document.createRange();
  part.selectNodeContents(line);
  if (line.contains(selected.startContainer)) part.setStart(selected.startContainer, selected.startOffset);
  if (line.contains(selected.endContainer)) part.setEnd(selected.endContainer, selected.endOffset);
  return part.toString().trim();
}

/** What is selected of a source's lines. A triple click or a long drag ends outside the last of them. */
export function selectedIn(source: string): Evidence | null {
  const selection = getSelection();
  const anchor = selection?.anchorNode;
  const box = (anchor instanceof Element ? anchor : anchor?.parentElement)?.closest("[data-source]");
  if (!selection || !box) return null;
  const range = selection.getRangeAt(0);
  const parts = [...box.querySelectorAll<HTMLElement>("[data-line]")]
    .filter((line) => range.intersectsNode(line))
    .map((line) => ({ number: Number(line.dataset.line), text: textWithin(line, range) }))
    .filter(({ text }) => text);
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return null;
  return { source, lines: [first.number, last.number], quote: parts.map(({ text }) => text).join("\n") };
}
