import { termsOf } from "@/lib/language/likeness";

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.5;

export interface Hit<T> {
  passage: T;
  score: number;
}

/** Indexes passages for BM25. A search gives those that share a term with the query, best first. */
export function searchIn<T>(passages: readonly T[], textOf: (passage: T) => string): (query: string) => Hit<T>[] {
  const counts = new Map<string, Map<number, number>>();
  const lengths = passages.map((passage, at) => {
    const terms = termsOf(textOf(passage));
    for (const term of terms) {
      const holders = counts.get(term) ?? new Map<number, number>();
      counts.set(term, holders.set(at, (holders.get(at) ?? 0) + 1));
    }
    return terms.length;
  });
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / passages.length;

  return (query) => {
    const scores = passages.map((passage) => ({ passage, score: 0 }));
    for (const term of new Set(termsOf(query))) {
      const holders = counts.get(term) ?? new Map<number, number>();
      const rarity = Math.log(1 + (passages.length - holders.size + 0.5) / (holders.size + 0.5));
      for (const [at, count] of holders) {
        const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * (lengths[at] ?? 0)) / meanLength);
        const hit = scores[at];
        if (hit) hit.score += (rarity * count * (SATURATION + 1)) / (count + damping);
      }
    }
    return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  };
}
