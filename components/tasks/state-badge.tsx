"use client";

import { useT } from "@/components/ui/language";
import { Badge, type Tint } from "@/components/ui/state";
import { STATE_WORDS, type TaskState } from "@/lib/pipeline/ledger/states";

const TINTS: Record<TaskState, Tint> = {
  pending: "plain",
  clarifying: "warn",
  in_progress: "info",
  waiting: "warn",
  blocked: "bad",
  done: "good",
  cancelled: "plain",
};

export const StateBadge = ({ state }: { state: TaskState }) => (
  <Badge tint={TINTS[state]}>{useT()(...STATE_WORDS[state])}</Badge>
);
