import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { refuse } from "../refusals";

const UNICODE = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be"];
/** Windows-1252 is left out: any bytes are valid in it, and it would win over GBK in a roster with few Chinese words. */
const CHINESE = ["gb18030", "big5"];
/** A common Chinese character, or two rarer ones. The é or ’ inside a Western word is valid Chinese too, but neither. */
const CHINESE_BYTES = /(?<![A-Z])[\xa4-\xaa\xac-\xd7][\xa1-\xfe]|[\xa1-\xfe]{3}[@-\xfe]|(?:[\xa4-\xc6][@-~]){2}/;
const INNER_ASCII = /(?<=[ -~\r\n])(?:[ -~\r\n][ -~\r\n])+(?=[ -~\r\n])/g;

export function decodeText(bytes: Uint8Array): string {
  // The library takes English with a terminal's colour codes for binary data.
  const raw = Buffer.from(bytes).toString("latin1").replaceAll("\x1b", " ");
  // It takes GBK among long stretches of ASCII for Big5, but needs them to weigh a stray control character.
  const telling = /[^\t\r\n -\xff]/.test(raw) ? raw : raw.replace(INNER_ASCII, "");
  const { encoding } = chardet.detect(Buffer.from(telling, "latin1"), {
    includeEncodings: CHINESE_BYTES.test(raw) ? [...UNICODE, ...CHINESE] : UNICODE,
    // With a fallback that is not a candidate, it prints a warning.
    noMatchEncoding: "ascii",
    maxBytes: bytes.length || 1,
  });
  if (!encoding || (encoding === "ascii" && !isAscii(bytes))) throw refuse("notText");
  return iconv.decode(bytes, encoding);
}
