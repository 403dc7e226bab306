import type { Day } from "@/lib/language/days";
import type { Head } from "./heads";
import { CREDITS, type Layout, LIST_CAPTION, OPENINGS } from "./layouts";
import { type Line, type Message, matchesShort, partOf } from "./lines";
import { daysOf } from "./stamps";

export interface Cut {
  messages: Message[];
  /** Lines that the app added. */
  filtered: Line[];
}

/** Cuts lines into messages at their heads. A line that is neither a head nor the app's own always lands in a message. */
export function cutMessages(
  lines: Line[],
  heads: Head[],
  layout: Layout,
  kind: Layout["kind"],
  given: Day | null,
): Cut {
  const filtered: Line[] = [];
  const frames = [...(layout.frames ?? []), ...(kind === "transcript" ? CREDITS : [])];
  const sift = (body: Line[], isFrame: (line: Line, i: number) => boolean) =>
    body.filter((line, i) => !(isFrame(line, i) && filtered.push(line)));

  const opening = lines.slice(0, heads[0]?.first);
  const unclaimed = sift(opening, ({ text }, i) => {
    if (i === 0 && kind === "transcript" && isTitle(text)) return true;
    return matchesShort([...OPENINGS, ...frames], text) || LIST_CAPTION.test(opening[i - 1]?.text ?? "");
  });
  const messages: Message[] = [{ speaker: null, day: null, body: unclaimed }];

  const hasMeridiem = heads.some(({ clock }) => /[AP]M/.test(clock ?? ""));
  const days = daysOf(
    heads.map((head) => (kind === "chat" ? head.date : undefined)),
    hasMeridiem,
    given,
  );
  heads.forEach(({ speaker, last, rest, system, date }, i) => {
    const own = lines.slice(last, last + 1).flatMap((line) => partOf(line, rest));
    const below = lines.slice(last + 1, heads[i + 1]?.first);
    const body = sift([...own, ...below], ({ text }, at) => system || (at > 0 && matchesShort(frames, text)));
    const day = days[i] ?? null;
    const when = { day, ...(kind === "chat" && date && !day && { stamp: date }) };
    if (!layout.oneLine) messages.push({ speaker, ...when, body });
    else messages.push({ speaker, ...when, body: own }, { speaker: null, ...when, body: below });
  });
  return { messages, filtered };
}

const isTitle = (text: string): boolean => text.length <= 60 && !/[。，！？：]|[.!?]$|[,:] /.test(text);
