import { findHeads, type Head } from "./heads";
import { CREDITS, LAYOUTS, type Layout, OPENINGS } from "./layouts";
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
  const signed = [...lines, ...all.slice(-1)];
  let best: { layout: Layout; heads: Head[]; score: number } | undefined;
  for (const layout of LAYOUTS) {
    const { signature } = layout;
    if (signature && !signed.some(({ text }) => matchesShort([signature], text))) continue;
    const heads = findHeads(lines, layout);
    const score = heads.reduce((sum, head) => sum + (head.speaker || signature ? WEIGHTS[layout.mark] : 0.1), 0);
    if (score > (best?.score ?? 0) && (told || isBelievable(layout, heads, lines))) best = { layout, heads, score };
  }
  if (!best) return null;
  const { layout, heads } = best;
  const kind = (layout.either && kindShown(heads, lines, hint)) || layout.kind;
  const repeated =
    layout.mark === "name" ? namesOf(heads).size * 3 <= heads.length : heads.length > 1 || !heads[0]?.date;
  const sure = repeated || isNumberedTalk(heads) || showsChat(heads, lines);
  return { layout, kind, sure };
}

const namesOf = (heads: Head[]) => new Set(heads.map((head) => head.speaker));
const most = (heads: Head[], test: (name: string) => boolean) =>
  heads.filter(({ speaker }) => speaker && test(speaker)).length * 2 >= heads.length;
const isNumberedTalk = (heads: Head[]) => most(heads, isNumbered);
/** Recordings count from zero; agendas and chats go by the clock on the wall. */
const startsAtZero = ([first]: Head[]) => first?.clock !== undefined && secondsOf(first.clock, true) < 3600;
export const isOnSchedule = ({ clock }: Head) => /^\d+:\d[05]\D*$/.test(clock ?? "");
const alternates = (heads: Head[]) => namesOf(heads).size * 1.4 <= heads.length;

const showsChat = (heads: Head[], lines: Line[]) =>
  lines.some(({ text }) => isChatNoise(text)) || heads.some(({ rest }) => isChatNoise(rest.trim()));

/** Notes have labels before colons and times after topics, so the plainer a layout, the more it has to show. */
function isBelievable(layout: Layout, heads: Head[], sample: Line[]): boolean {
  const frames = [...OPENINGS, ...CREDITS, ...(layout.frames ?? [])];
  const lines = sample.filter(({ text }) => !matchesShort(frames, text));
  const opening = lines.filter(({ line }) => line < (sample[heads[0]?.first ?? 0]?.line ?? 0)).length;
  if (opening > 4 + heads.length) return false;
  if (isNumberedTalk(heads)) return true;
  const people = most(heads, looksPersonal) || showsChat(heads, lines);
  if (layout.mark === "stamp") {
    // A diary has stamps too, but no names beside them; a title above a date is one stamp.
    if (heads.filter((head) => head.system && !head.speaker).length * 3 > heads.length * 2) return false;
    // Lines that end in a day and a round time are appointments.
    if (!people && heads.every(isOnSchedule)) return false;
    return heads.length > 1 || (opening === 0 && (people || soundsSpoken(lines) || !heads[0]?.date));
  }
  // Above a bare time there may just as well be the last words of the passage before.
  if (layout.heads[0]?.nameAbove && !(heads.length > 1 && (opening < 2 || alternates(heads)) && people)) return false;
  if (startsAtZero(heads)) return true;
  if (heads.length < 2 || (!alternates(heads) && (opening > 1 || heads.every(isOnSchedule)))) return false;

  const labelled = lines.filter(({ text }) => isLabel(/^([^:：]{1,24})[:：]/.exec(text)?.[1] ?? ""));
  const labels = labelled.length;
  // Facts at the top, then a few lines by name, are somebody's notes of who said what.
  if (labelled[0] && lines.indexOf(labelled[0]) < opening && heads.length < labels * 4) return false;
  const outlined = alternates(heads) ? 0 : lines.filter(({ text }) => /^(?:#|[-*•] [^-]|\|)/.test(text)).length;
  const sparse = layout.mark === "name" && heads[0]?.rest && heads.length * (alternates(heads) ? 8 : 2) < lines.length;
  if (sparse || (labels + outlined >= heads.length && !showsChat(heads, lines))) return false;
  return people || soundsSpoken(lines) || (alternates(heads) && labels === 0 && heads.length >= 12);
}

function kindShown(heads: Head[], lines: Line[], hint: Layout["kind"] | null): Layout["kind"] | null {
  if (isWallClock(heads[0]?.clock ?? "")) return "chat";
  if (isNumberedTalk(heads) || startsAtZero(heads)) return "transcript";
  if (showsChat(heads, lines)) return "chat";
  // Transcribers write an ASCII colon; a phone's copy has a full-width one, before short messages.
  const typed = heads.filter(({ last, rest }) => rest && rest.length < 60 && lines[last]?.text.endsWith(`：${rest}`));
  return hint ?? (typed.length >= heads.length * 0.8 ? "chat" : null);
}
