import type { Passage } from "@/lib/document/draft";
import { estimateTokens } from "@/lib/language/tokens";
import type { Model } from "@/lib/model/types";
import type { Segment } from "./segments";

/** What one call reads. Every segment is in the `body` of exactly one chunk. */
export interface Chunk<S extends Segment = Segment> {
  /** The end of the chunk before, so that "you" and "that" still mean something. */
  lead: S[];
  body: S[];
}

const LEAD_TOKENS = 170;
const LEAST_CHUNK_TOKENS = 2200;
/** A small model overlooks most of a longer passage. Its server caches the instructions, so more chunks cost little. */
const SMALL_MODEL_CHUNK_TOKENS = 1200;
const MOST_CHUNK_TOKENS = 24_000;
/** Fixed, not the provider's limit of the moment, so that a second run cuts the same chunks and replays them. */
const CHUNKS_IN_A_WAVE = 14;
const NUMBER_AND_SPEAKER_TOKENS = 4;

export const tokensOf = (segments: Segment[]): number =>
  segments.reduce((sum, { text }) => sum + estimateTokens(text) + NUMBER_AND_SPEAKER_TOKENS, 0);

/** The most material for one call: half the context is left for the instructions and the answer. */
export const roomIn = (model: Model): number => Math.min(MOST_CHUNK_TOKENS, model.contextTokens / 2);

/** Small chunks finish sooner side by side; one after another they only repeat the instructions. */
export function chunkBudget(model: Model, segments: Segment[]): number {
  if (model.small) return Math.min(roomIn(model), SMALL_MODEL_CHUNK_TOKENS);
  if (model.concurrency() === 1) return roomIn(model);
  return Math.min(roomIn(model), Math.max(LEAST_CHUNK_TOKENS, tokensOf(segments) / CHUNKS_IN_A_WAVE));
}

function tailOf<S extends Segment>(segments: S[]): S[] {
  let start = segments.length;
  while (start > 0 && tokensOf(segments.slice(start - 1)) <= LEAD_TOKENS) start--;
  return segments.slice(start);
}

function cut<S extends Segment>({ lead, body }: Chunk<S>, count: number): Chunk<S>[] {
  const share = tokensOf(body) / count;
  const bodies: S[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const segment of body) {
    const size = tokensOf([segment]);
    bodies[Math.floor((before + size / 2) / share)]?.push(segment);
    before += size;
  }
  return bodies
    .filter((part) => part.length > 0)
    .map((part, i, parts) => ({ lead: tailOf(parts[i - 1] ?? lead), body: part }));
}

/** Chunks of even size, since the slowest one sets the pace. */
export const chunksOf = <S extends Segment>(segments: S[], budget: number): Chunk<S>[] =>
  cut({ lead: [], body: segments }, Math.max(1, Math.ceil(tokensOf(segments) / budget)));

/** Null when the chunk is so small that its size cannot be the trouble. */
export function halvesOf<S extends Segment>(chunk: Chunk<S>): Chunk<S>[] | null {
  return chunk.body.length > 1 && tokensOf(chunk.body) > 2 * LEAD_TOKENS ? cut(chunk, 2) : null;
}

export const passageOf = ({ body }: Chunk): Passage => ({
  source: body[0]?.source ?? "",
  lines: [body[0]?.line ?? 0, body.at(-1)?.line ?? 0],
});
