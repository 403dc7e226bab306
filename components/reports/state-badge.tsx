"use client";

import { useT } from "@/components/ui/language";
import { Badge, type Tint } from "@/components/ui/state";
import { type ReportState, STATE_WORDS } from "@/lib/pipeline/reports/state";

export const STATE_TINTS: Record<ReportState, Tint> = {
  writing: "plain",
  ready: "good",
  partial: "plain",
  needsInput: "info",
  needsReview: "warn",
  waiting: "bad",
  invalid: "bad",
};

export const StateBadge = ({ state }: { state: ReportState }) => (
  <Badge tint={STATE_TINTS[state]}>{useT()(...STATE_WORDS[state])}</Badge>
);
