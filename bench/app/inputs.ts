import { filesAt } from "@/cli/files";
import type { InputFile } from "@/lib/sources/types";
import { WEEK } from "../weeks";

export const weekFiles = async () => (await filesAt([WEEK])).filter(({ name }) => name !== "gold.json");

/** The sample week with its transcript, the largest file, said over and over up to the length that is asked for. */
export async function longerWeek(lengthFor: (usual: number) => number): Promise<InputFile[]> {
  const [transcript, ...others] = (await weekFiles()).sort((a, b) => b.bytes.length - a.bytes.length);
  if (!transcript) throw new Error(`${WEEK} is empty.`);
  const text = `${new TextDecoder().decode(transcript.bytes)}\n\n`;
  const length = lengthFor(text.length);
  const bytes = Buffer.from(text.repeat(Math.ceil(length / text.length)).slice(0, length));
  return [{ ...transcript, bytes }, ...others];
}

export const uploadOf = (files: InputFile[]) =>
  files.map(({ name, bytes }) => ({ name, file: new Blob([new Uint8Array(bytes)]) }));
