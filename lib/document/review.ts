import type { Phrase } from "@/lib/language/phrase";
import type { EditedItem } from "./edits";

/** Why a person should look at this item before publishing. Empty once they have. */
export function concernsOf({ kind, fields, flags, reviewed, provisional }: EditedItem): Phrase[] {
  if (reviewed || provisional) return [];
  const concerns = flags.filter(({ code }) => code !== "suggested" && code !== "verbatim").map(({ reason }) => reason);
  if (kind === "task" && !fields.owners) concerns.push(["没有负责人", "No owner"]);
  if (kind === "task" && !fields.due) concerns.push(["没有确切的截止日期", "No firm deadline"]);
  return concerns;
}
