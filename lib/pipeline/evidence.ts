import type { Evidence } from "@/lib/document/items";
import { termsOf } from "@/lib/language/likeness";
import type { NameResolver } from "@/lib/language/names";
import { numbersIn } from "@/lib/language/numbers";
import type { Piece } from "@/lib/sources/types";
import type { Segment } from "./segments";

/** How many segments from a citation its missing support is looked for. */
const NEARBY = 20;

export const quotesOf = (source: string, pieces: readonly Piece[]): Evidence[] =>
  pieces.map(({ line, text }) => ({ source, lines: [line, line], quote: text }));

export const evidenceOf = (segments: readonly Segment[]): Evidence[] =>
  segments.flatMap((segment) => quotesOf(segment.source, [segment]));

export const keyOfQuote = ({ source, lines, quote }: Evidence): string => `${source}\n${lines[0]}\n${quote}`;

export const distinctQuotes = (evidence: Evidence[]): Evidence[] => [
  ...new Map(evidence.map((quote) => [keyOfQuote(quote), quote])).values(),
];

/** Finds the segments that quotes were taken from, in the order of `segments`. */
export function citedIn<S extends Segment>(segments: readonly S[]): (evidence: Evidence[]) => S[] {
  const places = new Map(evidenceOf(segments).map((quote, at) => [keyOfQuote(quote), at]));
  return (evidence) =>
    [...new Set(evidence.flatMap((quote) => places.get(keyOfQuote(quote)) ?? []))]
      .sort((a, b) => a - b)
      .flatMap((at) => segments[at] ?? []);
}

/** Speech gives the hour out of twelve and leaves the month unsaid, where writing has 22:00 and a full date. */
const valuesIn = (text: string): number[] =>
  numbersIn(
    text
      .replace(/(?<!\d)(?:1[3-9]|2[0-4])(?=[:：]\d\d|\s?点)/g, (hour) => String(Number(hour) - 12))
      .replace(/(?<=点)半|half past/gi, " 30 ")
      .replace(/\d+\s?月(?=\s?\d)/g, " "),
  );

const HUNDREDTHS = /公分|厘米|cm\b|cent/i;

/**
 * Whether a text holds a number, by value. A year may be said short, a price or a length as its parts (一米八),
 * and the parts of a sum in 万 without the 万.
 */
export function holdsNumber(text: string, number: number): boolean {
  const held = valuesIn(text);
  const [whole, cents] = [Math.floor(number), Math.round((number % 1) * 100)];
  const isYear = number > 2000 && number < 2100;
  return (
    held.includes(number) ||
    (text.includes("万") && held.includes(number / 10_000)) ||
    (isYear && held.includes(number - 2000)) ||
    (cents > 0 && (held.includes(whole) || (whole === 0 && HUNDREDTHS.test(text))) && held.includes(cents)) ||
    (cents > 0 && held.includes(whole) && held.includes(cents / 10))
  );
}

/** The claim's numbers that no quote holds. One and two are skipped: as often as not they are grammar. */
export const unsupportedNumbers = (claim: string, quotes: readonly string[]): number[] =>
  [...new Set(valuesIn(claim))].filter(
    (number) => ![0, 1, 2].includes(number) && !quotes.some((quote) => holdsNumber(quote, number)),
  );

/** Counts a claim's words in a text. English words count by their stems, and its short ones not at all. */
export function wordsSharedWith(claim: string): (text: string) => number {
  const telling = (text: string) =>
    termsOf(text).flatMap((term) => (/^[a-z]{1,2}$|^(?:the|and|for)$/.test(term) ? [] : term.slice(0, 4)));
  const claimed = new Set(telling(claim));
  return (text) => new Set(telling(text).filter((term) => claimed.has(term))).size;
}

/** Whether the person speaks in the segment, is quoted in it, or is named in it by any of their names. */
export const involves = ({ speaker, quoted, text }: Segment, name: string, names: NameResolver): boolean =>
  [speaker, quoted?.speaker].some((written) => written && (written === name || names.match(written).includes(name))) ||
  text.includes(name) ||
  names.mentions(text).some((mention) => mention.names.includes(name));

/**
 * The cited segments, with the nearest one that gives the support if none of them does; null if there is none.
 * Models often cite a request but not the answer that holds the name or the figure.
 */
export function withSupport<S extends Segment>(cited: S[], all: S[], supports: (segment: S) => boolean): S[] | null {
  if (cited.some(supports)) return cited;
  const places = cited.map((segment) => all.indexOf(segment));
  for (let distance = 1; distance <= NEARBY; distance++) {
    const around = places.flatMap((at) => [all[at + distance], all[at - distance]]);
    const found = around.find((segment) => segment && supports(segment));
    if (found) return all.filter((segment) => segment === found || cited.includes(segment));
  }
  return null;
}
