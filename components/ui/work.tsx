"use client";

import { STATUS_WORDS, type Status } from "@/lib/language/work";
import { useT } from "./language";
import { Badge, type Tint } from "./state";

const STATUS_TINTS: Record<Status, Tint> = { done: "good", in_progress: "info", blocked: "bad", not_done: "warn" };

export const StatusBadge = ({ status }: { status: Status }) => (
  <Badge tint={STATUS_TINTS[status]}>{useT()(...STATUS_WORDS[status])}</Badge>
);

export const PriorityBadge = ({ priority }: { priority: string }) => (
  <Badge tint={priority === "P0" ? "bad" : "plain"}>{priority}</Badge>
);
