import { stripVTControlCharacters } from "node:util";
import { isRefusal } from "@/lib/language/phrase";
import { LIMITS, pastLimit } from "../limits";
import { refuse } from "../refusals";
import type { InputFile } from "../types";
import { formatOf } from "./format";

/** A file's text, with `\n` line ends. Each library loads on first use, so that plain text starts fast. */
export async function textOf(file: InputFile): Promise<string> {
  if (file.bytes.length === 0) throw refuse("empty");
  const format = formatOf(file);
  // A recording is nearly always too large as well, but "too large" would be the wrong advice.
  if (format !== "text" && format !== "pdf" && format !== "zip") throw refuse(format);
  if (file.bytes.length > LIMITS.fileBytes) throw pastLimit("fileBytes");
  const text = stripVTControlCharacters(await OPENERS[format](file.bytes).catch(asRefusal));
  // What looks the same reads the same: web pages give no-break spaces, and macOS splits accents. Postgres stores no NUL.
  return unfenced(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replaceAll("\0", "").normalize("NFC"));
}

/** A text copied from a chat may bring the code fence that stood around all of it. Its lines keep their numbers. */
function unfenced(text: string): string {
  const [before = "", inside = "", after, more] = text.split(/^```\w* *$/m, 4);
  return after === undefined || more !== undefined || (before + after).trim() ? text : before + inside;
}

/** Whatever a library throws about a file means that the file is broken. */
export function asRefusal(error: unknown): never {
  throw isRefusal(error) ? error : refuse("damaged");
}

const OPENERS = {
  text: async (bytes: Uint8Array) => (await import("./decode")).decodeText(bytes),
  pdf: async (bytes: Uint8Array) => (await import("./pdf")).pdfText(bytes),
  zip: officeText,
};

async function officeText(bytes: Uint8Array): Promise<string> {
  const { listZip, packageOf } = await import("./zip");
  const entries = await listZip(bytes);
  const kind = packageOf(entries);
  if (kind === "archive") throw refuse("archive");
  if (kind === "other") throw refuse("unsupported");
  const markup = entries.filter((entry) => entry.name.endsWith(".xml"));
  if (markup.some((entry) => entry.size > LIMITS.fileBytes)) throw pastLimit("characters");
  // The libraries below trust declared sizes; reading each part once proves them.
  const parts = await Promise.all(entries.map((entry) => entry.read()));
  if (kind === "docx") return (await import("./docx")).docxText(bytes);
  const xmls = entries.flatMap(({ name }, i): [string, string][] =>
    /^xl\/(?:worksheets\/|workbook|styles|_rels\/)/.test(name) ? [[name, new TextDecoder().decode(parts[i])]] : [],
  );
  return (await import("./xlsx")).xlsxText(bytes, new Map(xmls));
}
