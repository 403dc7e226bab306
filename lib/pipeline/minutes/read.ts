import type { Coverage, Draft } from "@/lib/document/draft";
import type { Phrase } from "@/lib/language/phrase";
import { type Chunk, halvesOf, passageOf } from "../chunks";
import { causeOf, isTooLong } from "../failure";
import type { Engine, Scan } from "./engine";
import type { Finding } from "./finding";
import type { Line, Meeting } from "./meeting";
import { linesOfReport, reportedFindings } from "./reported";
import { reportsIn } from "./sources";

/** A chunk of talk or a report, and how far its reading has got. */
export interface Reading extends Scan {
  of: "talk" | "report";
  chunk: Chunk<Line>;
  state: "waiting" | "read" | { cause: Phrase };
}

/** Reports first, then the talk in spoken order. A report starts with what its reader made of it. */
export function readingsOf(meeting: Meeting, engine: Engine): Reading[] {
  const blank = { topics: [], gist: "", findings: [] };
  const reports = reportsIn(meeting.input).map((report): Reading => {
    const body = report.structured ? [] : linesOfReport(report, meeting);
    const state = body.length > 0 ? "waiting" : "read";
    return { ...blank, of: "report", chunk: { lead: [], body }, state, findings: reportedFindings(report, meeting) };
  });
  const chunks = meeting.talks.flatMap((talk) => engine.chunksOf(talk));
  return [...reports, ...chunks.map((chunk): Reading => ({ ...blank, of: "talk", chunk, state: "waiting" }))];
}

/** Reads all that waits, at once and in place. A chunk that is too long gives way to its halves. */
export async function readAll(readings: Reading[], engine: Engine, signal: AbortSignal, changed: () => void) {
  async function read(reading: Reading): Promise<void> {
    const { findings: guessed, chunk } = reading;
    const onFindings = (findings: Finding[]) => {
      reading.findings = findings;
      changed();
    };
    try {
      const scan = await (reading.of === "talk" ? engine.scan(chunk, onFindings) : engine.readProse(chunk, guessed));
      Object.assign(reading, scan, { state: "read" });
    } catch (error) {
      const cause = causeOf(error, signal);
      const halves = isTooLong(error) && halvesOf(chunk);
      // What streamed from an answer that then failed is not kept.
      reading.findings = guessed;
      if (halves) {
        const smaller = halves.map((half, i) => ({ ...reading, chunk: half, findings: i === 0 ? guessed : [] }));
        readings.splice(readings.indexOf(reading), 1, ...smaller);
        await Promise.all(smaller.map(read));
        return;
      }
      reading.state = { cause };
    }
    changed();
  }
  await Promise.all(readings.filter(({ state }) => state === "waiting").map(read));
}

export function coverageOf(readings: Reading[]): Coverage {
  const linesIn = (some: Reading[]) =>
    new Set(
      some.flatMap(({ of, chunk }) => (of === "talk" ? chunk.body.map(({ line, source }) => `${line} ${source}`) : [])),
    ).size;
  const total = linesIn(readings);
  return {
    total,
    read: total - linesIn(readings.filter(({ state }) => state !== "read")),
    gaps: readings.flatMap(({ chunk, state }) => (typeof state === "object" ? { ...passageOf(chunk), ...state } : [])),
  };
}

export const indexOf = (readings: Reading[]): Draft["index"] =>
  readings.filter(({ topics }) => topics.length > 0).map(({ chunk, topics }) => ({ ...passageOf(chunk), topics }));
