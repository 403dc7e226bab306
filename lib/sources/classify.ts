import type { Correction, Source, TextFile } from "./types";

export function classify(file: TextFile, _correction: Correction): Source {
  const turns = file.text
    .split("\n")
    .flatMap((text, i) =>
      text.trim() ? { speaker: null, day: null, pieces: [{ line: i + 1, text: text.trim() }] } : [],
    );
  return { ...file, kind: "notes", date: null, filtered: [], turns };
}
