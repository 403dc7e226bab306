import type { Cause } from "../refusals";
import type { InputFile } from "../types";

type Format =
  "text" | "pdf" | "zip" | Extract<Cause, "oldOffice" | "recording" | "image" | "archive" | "damaged" | "unsupported">;

/** Opening bytes, read as Latin-1. They come before the extension, since people rename files. */
const SIGNATURES: [Format, string[]][] = [
  ["zip", ["PK\x03\x04", "PK\x05\x06"]],
  ["pdf", ["%PDF-"]],
  ["oldOffice", ["\xd0\xcf\x11\xe0", "{\\rtf"]],
  ["image", ["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"]],
  ["recording", ["ID3\x03", "ID3\x04", "OggS\0", "fLaC\0", "#!AMR", "\x1a\x45\xdf\xa3"]],
  ["archive", ["Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b"]],
];

const EXTENSIONS: [Format, RegExp][] = [
  ["recording", /\.(mp3|m4a|wav|aac|amr|ogg|opus|flac|wma|silk|mp4|mov|mkv|webm|avi|wmv)$/i],
  ["image", /\.(png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i],
  ["oldOffice", /\.(doc|xls|wps|et)$/i],
  ["damaged", /\.(docx|xlsx|pdf|zip)$/i],
  ["unsupported", /\.(pptx?|pages|numbers|html?|mht|eml|dat|tar)$/i],
];

export function formatOf({ name, bytes }: InputFile): Format {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const signed = SIGNATURES.find(([, signatures]) => signatures.some((signature) => opening.startsWith(signature)));
  return (signed ?? EXTENSIONS.find(([, extension]) => extension.test(name)))?.[0] ?? "text";
}
