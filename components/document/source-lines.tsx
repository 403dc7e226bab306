import { useEffect, useMemo, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import type { Passage } from "@/lib/document/draft";
import type { Evidence } from "@/lib/document/items";

const AROUND = 80;

interface Props {
  text: string;
  passage: Passage | Evidence;
  /** Every quote of the item from this source. */
  cited: Evidence[];
}

function Marked({ line, quotes }: { line: string; quotes: string[] }) {
  const quote = quotes.find((one) => one && line.includes(one));
  if (!quote) return line;
  const [at, others] = [line.indexOf(quote), quotes.filter((one) => one !== quote)];
  return (
    <>
      <Marked line={line.slice(0, at)} quotes={others} />
      <mark className="rounded-sm bg-warn-wash text-ink ring-2 ring-warn-wash">{quote}</mark>
      <Marked line={line.slice(at + quote.length)} quotes={others} />
    </>
  );
}

/** A source's lines around a passage, with the quoted words marked. */
export function SourceLines({ text, passage, cited }: Props) {
  const t = useT();
  const lines = useMemo(() => text.split(/\r\n|[\r\n]/), [text]);
  const [start] = passage.lines;
  const [[from, to], setRange] = useState([Math.max(1, start - AROUND), start + AROUND]);
  const [box, target] = [useRef<HTMLElement>(null), useRef<HTMLParagraphElement>(null)];
  useEffect(() => {
    if (box.current && target.current) box.current.scrollTop = target.current.offsetTop - box.current.clientHeight / 3;
  }, [box, target]);
  const shown = lines.slice(from - 1, to).map((line, i) => ({ line, number: from + i }));
  const within = (number: number, { lines: [first, last] }: Passage) => first <= number && number <= last;
  return (
    <section
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={passage.source}
      data-source
      className="relative min-h-0 flex-1 overflow-y-auto border-t py-2 text-[13px] leading-6"
    >
      {from > 1 && (
        <Button look="quiet" small className="w-full" onClick={() => setRange([Math.max(1, from - 4 * AROUND), to])}>
          {t("显示更早的内容", "Show earlier lines")}
        </Button>
      )}
      {shown
        .filter(({ line, number }) => line.trim() || number === start)
        .map(({ line, number }) => (
          <p
            key={number}
            ref={number === start ? target : undefined}
            data-line={number}
            className={`relative py-1 pr-2 pl-10 whitespace-pre-wrap before:absolute before:left-0 before:w-8 before:text-right before:text-xs before:leading-6 before:text-muted before:content-[attr(data-line)] ${within(number, passage) ? "" : "text-muted"}`}
          >
            <Marked
              line={line}
              quotes={cited.filter((one) => within(number, one)).flatMap(({ quote }) => quote.split("\n"))}
            />
          </p>
        ))}
      {to < lines.length && (
        <Button look="quiet" small className="w-full" onClick={() => setRange([from, to + 4 * AROUND])}>
          {t("显示更多", "Show more")}
        </Button>
      )}
    </section>
  );
}
