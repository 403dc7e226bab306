import { findHeads, type Head } from "./heads";
import { LAYOUTS, type Layout, OPENINGS } from "./layouts";
import { type Line, matchesShort } from "./lines";
import { isChatNoise } from "./noise";
import { soundsSpoken } from "./notes";
import { isLabel, isNumbered, looksPersonal } from "./speakers";
import { isWallClock, secondsOf } from "./stamps";

export interface Choice {
  layout: Layout;
  kind: Layout["kind"];
  /** False when the same lines could be a report or minutes, with a line for each person. */
  sure: boolean;
}

/** Enough lines to tell a layout by; the rest are read once, with the layout that wins. */
const SAMPLE = 400;
const WEIGHTS = { stamp: 5, time: 3, name: 1 };

/** The layout that explains the lines best, or null for notes and raw speech. `told`: a person said that this is talk. */
export function chooseLayout(all: Line[], hint: Layout["kind"] | null, told: boolean): Choice | null {
  const lines = all.slice(0, SAMPLE);
  let best: { layout: Layout; heads: Head[]; score: number } | undefined;
  for (const layout of LAYOUTS) {
    const { signature } = layout;
    if (signature && !lines.some(({ text }) => matchesShort([signature], text))) continue;
    const heads = findHeads(lines, layout);
    const score = heads.reduce((sum, head) => sum + (head.speaker || signature ? WEIGHTS[layout.mark] : 0.1), 0);
    if (score > (best?.score ?? 0) && (told || isBelievable(layout, heads, lines))) best = { layout, heads, score };
  }
  if (!best) return null;
  const { layout, heads } = best;
  const kind = (layout.either && kindShown(heads, lines, hint)) || layout.kind;
  const sure =
    layout.mark === "name" ? speakersOf(heads).size * 3 <= heads.length || isNumberedTalk(heads) : heads.length > 1;
  return { layout, kind, sure };
}

const speakersOf = (heads: Head[]) => new Set(heads.map((head) => head.speaker));
const most = (heads: Head[], test: (name: string) => boolean) =>
  heads.filter(({ speaker }) => speaker && test(speaker)).length * 2 >= heads.length;
const isNumberedTalk = (heads: Head[]) => most(heads, isNumbered);
/** Recordings count from zero; agendas and chats go by the clock on the wall. */
const startsAtZero = ([first]: Head[]) => first?.clock !== undefined && secondsOf(first.clock, true) < 3 * 3600;

const showsChat = (heads: Head[], lines: Line[]) =>
  lines.some(({ text }) => isChatNoise(text)) || heads.some(({ rest }) => isChatNoise(rest.trim()));

/** Notes have labels before colons and times after topics, so the plainer a layout, the more it has to show. */
function isBelievable(layout: Layout, heads: Head[], lines: Line[]): boolean {
  const opening = lines.slice(0, heads[0]?.first).filter(({ text }) => !matchesShort(OPENINGS, text)).length;
  if (opening > 4 + heads.length) return false;
  if (isNumberedTalk(heads)) return true;
  const people = most(heads, looksPersonal) || showsChat(heads, lines);
  if (layout.mark === "stamp")
    return heads.length > 1 || (opening === 0 && (people || soundsSpoken(lines) || !heads[0]?.date));
  if (layout.mark === "time" && startsAtZero(heads)) return true;
  if (heads.length < 2) return false;

  const alternates = speakersOf(heads).size * 1.4 <= heads.length;
  const labels = lines.filter(({ text }) => isLabel(/^([^:：]{1,12})[:：]/.exec(text)?.[1] ?? "")).length;
  const outlined = lines.filter(({ text }) => /^(?:#|[-*•] |\|)/.test(text)).length;
  if (labels >= heads.length || (!alternates && (opening > 1 || labels + outlined >= heads.length))) return false;
  if (layout.mark === "name" && heads[0]?.rest && heads.length * (alternates ? 4 : 2) < lines.length) return false;
  return people || soundsSpoken(lines) || (alternates && labels === 0 && heads.length >= 12);
}

function kindShown(heads: Head[], lines: Line[], hint: Layout["kind"] | null): Layout["kind"] | null {
  if (isNumberedTalk(heads)) return "transcript";
  if (showsChat(heads, lines) || isWallClock(heads[0]?.clock ?? "")) return "chat";
  if (startsAtZero(heads)) return "transcript";
  // Transcribers write an ASCII colon; a phone's copy has a full-width one, before short messages.
  const typed = heads.filter(({ last, rest }) => rest && rest.length < 60 && lines[last]?.text.endsWith(`：${rest}`));
  return hint ?? (typed.length >= heads.length * 0.8 ? "chat" : null);
}
