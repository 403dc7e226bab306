"use client";

import { useT } from "@/components/ui/language";
import { Badge, type Tint } from "@/components/ui/state";
import type { ModelFault } from "@/lib/model/types";
import type { ReportState } from "@/lib/pipeline/reports/state";
import { stateWords } from "./state-words";

export const STATE_TINTS: Record<ReportState, Tint> = {
  writing: "plain",
  ready: "good",
  partial: "plain",
  needsInput: "info",
  needsReview: "warn",
  waiting: "bad",
  invalid: "bad",
};

export const StateBadge = ({ state, fault }: { state: ReportState; fault?: ModelFault | null }) => (
  <Badge tint={STATE_TINTS[state]}>{useT()(...stateWords(state, fault))}</Badge>
);
