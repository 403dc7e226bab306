import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { refuse } from "../refusals";

/** What editors save Chinese and English in. Fewer candidates make a short file a safer guess. */
const ENCODINGS = ["utf-8", "gb18030", "big5", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  if (!encoding) throw refuse("unsupported");
  return iconv.decode(bytes, encoding);
}
