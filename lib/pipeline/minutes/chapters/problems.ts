import type { Item } from "@/lib/document/items";
import { likeness } from "@/lib/language/likeness";
import type { Language } from "@/lib/language/phrase";
import { distinctQuotes } from "../../evidence";
import { isVerbatim } from "../flags";
import { filled, itemOf } from "../item";
import { type Group, merged } from "../merge";
import type { PlannedTask } from "./tasks";

const SAME_FIX = 0.6;

/** A fix is often proposed and then decided in much the same words. The later wording stays. */
const withoutRepeats = (fixes: string[]) =>
  fixes.filter((fix, at) => !fixes.slice(at + 1).some((later) => likeness(fix, later) >= SAME_FIX));

/** The report's description and the meeting's solutions as one entry, linked to the task that solves it. */
export function problemItem(group: Group, tasks: PlannedTask[], decisions: Group[], language: Language): Item {
  const answers = <T extends { parts: { id: string }[]; dropped?: unknown }>(candidates: T[]) => [
    ...new Set(
      group.solvedBy.flatMap((id) =>
        candidates.filter(({ parts, dropped }) => !dropped && parts.some((part) => part.id === id)),
      ),
    ),
  ];
  const solvers = answers(tasks).map(({ task }) => task);
  const steps = [...answers(decisions).map(merged), ...solvers];
  const problem = merged(group);
  const item = itemOf(
    {
      ...problem,
      detail: group.changes.detail ?? group.parts.find(({ detail }) => detail)?.detail ?? "",
      solutions: withoutRepeats([
        ...problem.solutions,
        ...steps.map((step) => (isVerbatim(step) ? step.title || step.detail : step.detail || step.title)),
      ]),
      evidence: distinctQuotes([problem, ...steps].flatMap(({ evidence }) => evidence)),
    },
    language,
  );
  const [solver] = solvers;
  if (!solver) return item;
  const link = filled({ solvedBy: itemOf(solver, language).id, owners: solver.owners.join("\n"), due: solver.due });
  return { ...item, fields: { ...item.fields, ...link } };
}
