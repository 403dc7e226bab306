import { titleParts } from "../derive";
import type { Content } from "../draft";

/** At up to four bytes each, this leaves room for a date and an extension within a file system's 255. */
const LONGEST_PART = 48;
const UNSAFE = /[\s\p{C}/\\:*?"<>|]+/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

const safePart = (part: string) =>
  [...part.replace(UNSAFE, "-")]
    .slice(0, LONGEST_PART)
    .join("")
    .replace(/^[.-]+|[.-]+$/g, "");

/** `工程类会议纪要_2026-11-17_第12次周会.md`. The extension comes without its dot. */
export function fileNameOf(content: Content, extension: string): string {
  const stem = titleParts(content).map(safePart).filter(Boolean).join("_") || "jiyao";
  return `${WINDOWS_DEVICE.test(stem) ? "_" : ""}${stem}.${extension}`;
}
