import { z } from "zod";
import type { Content } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import type { Unfinished } from "@/lib/model/types";
import type { Line } from "../../minutes/meeting";
import { oneLine, sparse } from "../../minutes/model/asker";
import type { Brief } from "../material";

/** What an agent works from: the sources, and the PRD as far as it is written. */
export interface Desk {
  brief: Brief;
  lines: Line[];
  prd: Content;
}

/** One specialist: the chapters it writes, what it is told, and how its answer becomes items. */
export interface Agent<T = unknown> {
  chapters: string[];
  system: string;
  /** What it needs to know besides the numbered lines. */
  context(desk: Desk): string[];
  schema: z.ZodType<T>;
  maxOutputTokens: number;
  /** Also called with the answer so far. */
  items(answer: Unfinished<T>, desk: Desk): Item[];
}

export const lineNumbers = z.array(z.number()).default([]);

export const statements = z.array(sparse({ text: z.string(), lines: lineNumbers })).default([]);

export const sentences = z.array(z.string()).default([]);

/** Chapters of a PRD as a prompt shows them. */
export const chaptersText = ({ items }: Content, chapters: string[]): string[] =>
  chapters.flatMap((id) => {
    const own = items.filter(({ chapter }) => chapter === id);
    const lines = own.map(({ fields: { title, text, goal } }) => [title, text, goal].filter(Boolean).join(": "));
    return lines.length > 0 ? [`PRD ${id}:`, ...lines.map((line) => `- ${oneLine(line)}`)] : [];
  });
