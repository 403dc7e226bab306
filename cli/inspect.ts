import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { readSources } from "@/lib/sources/read";
import { speakersOf, turnText } from "@/lib/sources/turns";
import type { Piece, Reading, Report, Source } from "@/lib/sources/types";
import { t, WrongUsage } from "./words";

/** Prints how each file is read, one JSON object a line. Returns the exit status. */
export async function inspect(args: string[]): Promise<number> {
  const { positionals: paths } = parseArgs({ args, allowPositionals: true });
  if (paths.length === 0) throw new WrongUsage("请给出至少一个文件。", "Give at least one file.");
  let status = 0;
  for (const path of paths) {
    for (const line of await describePath(path)) {
      console.log(JSON.stringify(line));
      if ("error" in line) status = 1;
    }
  }
  return status;
}

/** Each path is read alone: the files need not belong to one meeting. */
async function describePath(name: string): Promise<object[]> {
  const bytes = await readFile(name).catch(() => null);
  if (!bytes)
    return [{ file: name, error: t("打不开这个文件，请检查路径。", "The file can't be opened. Check its path.") }];
  return (await readSources([{ name, bytes }])).map(describeReading);
}

function describeReading(reading: Reading): object {
  const file = reading.file.name;
  if ("refusal" in reading) return { file, error: t(...reading.refusal) };
  const { source } = reading;
  return {
    file,
    kind: source.kind,
    date: source.date,
    warning: source.warning && t(...source.warning),
    ...describeSource(source),
  };
}

function describeSource(source: Source): object {
  switch (source.kind) {
    case "report": {
      const [first, ...others] = source.reports.map(describeReport);
      return others.length > 0 ? { ...first, reports: [first, ...others] } : { ...first };
    }
    case "minutes": {
      const { number, attendees, recorder, tasks, problems } = source;
      return { number, attendees, recorder, tasks: tasks.map(withLines), problems: problems.map(withLines) };
    }
    case "roster":
      return { members: source.members };
    default:
      return {
        speakers: speakersOf(source),
        turns: source.turns.map((turn) => ({ ...withLines(turn), text: turnText(turn) })),
      };
  }
}

const describeReport = ({ author, done, doing, problems, next, other }: Report) => ({
  author,
  done: done.map(withLines),
  doing: doing.map(withLines),
  problems: problems.map(withLines),
  next: next.map(withLines),
  other: other.map((piece) => piece.text),
});

const withLines = <T extends { pieces: Piece[] }>({ pieces, ...rest }: T) => ({
  ...rest,
  lines: [pieces[0]?.line, pieces.at(-1)?.line],
});
