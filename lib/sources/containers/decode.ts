import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { refuse } from "../refusals";

/** Windows-1252 is left out: any bytes are valid in it, and it would win over GBK in a roster with few Chinese words. */
const ENCODINGS = ["ascii", "utf-8", "gb18030", "big5", "utf-16", "utf-16-le", "utf-16-be"];
const [ESCAPE, SPACE] = [0x1b, 0x20];

export function decodeText(bytes: Uint8Array): string {
  // The library takes English with a terminal's colour codes for binary data.
  const uncoloured = bytes.map((byte) => (byte === ESCAPE ? SPACE : byte));
  const { encoding } = chardet.detect(uncoloured, {
    includeEncodings: ENCODINGS,
    // If its word for "no match" is not a candidate, it prints a warning.
    noMatchEncoding: "ascii",
    maxBytes: bytes.length || 1,
  });
  if (!encoding || (encoding === "ascii" && !isAscii(bytes))) throw refuse("notText");
  return iconv.decode(bytes, encoding);
}
