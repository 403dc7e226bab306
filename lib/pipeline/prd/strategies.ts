import type { Phrase } from "@/lib/language/phrase";

export const STRATEGIES = ["capability", "leastLoaded", "bestRecord", "roundRobin"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const STRATEGY_WORDS: Record<Strategy, Phrase> = {
  capability: ["能力优先", "Capability first"],
  leastLoaded: ["负载最低", "Least loaded"],
  bestRecord: ["履约最好", "Best record"],
  roundRobin: ["轮流分派", "Round robin"],
};
