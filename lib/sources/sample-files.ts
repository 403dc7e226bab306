import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { turnText } from "./turns";
import type { InputFile, Source } from "./types";

/** Files made on the spot, for tests and benchmarks. */
export const textFile = (text: string, name = "pasted.txt", encoding = "utf-8"): InputFile => ({
  name,
  bytes: iconv.encode(text, encoding, { addBOM: encoding.startsWith("utf-16") }),
});

export const zipFile = (name: string, files: InputFile[]): InputFile => ({
  name,
  bytes: zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes]))),
});

/** A source's turns as `speaker|words`, with `/` between lines. */
export const said = (source: Source): string[] =>
  "turns" in source ? source.turns.map((turn) => `${turn.speaker ?? ""}|${turnText(turn).replaceAll("\n", "/")}`) : [];
