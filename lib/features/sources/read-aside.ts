import { isRefusal, Refusal } from "@/lib/language/phrase";
import { logError } from "@/lib/platform/log";
import { readSource, readSources } from "@/lib/sources/read";
import type { Correction, InputFile, Reading, Source } from "@/lib/sources/types";
import { aside } from "../threads/aside";

/** Up to here, reading takes less time than starting a thread. */
const SMALL_BYTES = 200_000;

const areSmall = (files: InputFile[]) => files.reduce((sum, { bytes }) => sum + bytes.length, 0) <= SMALL_BYTES;

function refuse(error: unknown): never {
  if (isRefusal(error)) throw error;
  logError("reading", error);
  throw new Refusal(
    "这些文件太复杂，读不下来。请分几次上传，或另存为文本。",
    "These files are too complex to read. Upload fewer at a time, or save them as text.",
  );
}

/** Reads a large upload in a thread of its own. */
export const readAside = (files: InputFile[]): Promise<Reading[]> =>
  areSmall(files) ? readSources(files) : aside("readSources", [files]).catch(refuse);

export const rereadAside = (file: InputFile, correction: Correction): Promise<Source> =>
  areSmall([file]) ? readSource(file, correction) : aside("readSource", [file, correction]).catch(refuse);
