import type { Item } from "@/lib/document/items";
import { likeness } from "@/lib/language/likeness";
import { type Language, translator } from "@/lib/language/phrase";
import { distinctQuotes } from "../../evidence";
import type { Finding } from "../finding";
import { isVerbatim } from "../flags";
import { filled, itemOf } from "../item";
import { type Group, merged } from "../merge";
import type { PlannedTask } from "./tasks";

const SAME_FIX = 0.5;

/** A fix is often proposed and then decided in much the same words. The later wording stays. */
const withoutRepeats = (fixes: string[]) =>
  fixes.filter((fix, at) => !fixes.slice(at + 1).some((later) => likeness(fix, later) >= SAME_FIX));

const isSpoken = ({ parts }: PlannedTask) => parts.some(({ origin }) => origin === "talk");

/** A goal seldom makes sense without its task's title, unless it repeats it. */
function wordsOfStep(step: Finding, language: Language): string {
  const { title, detail } = step;
  if (!title || !detail || isVerbatim(step)) return title || detail;
  return likeness(title, detail) >= SAME_FIX ? detail : title + translator(language)("：", ": ") + detail;
}

/** One line, so that rival options do not read as steps that were agreed. */
function wordsOfOptions(options: string[], language: Language): string[] {
  const t = translator(language);
  return options.length > 0 ? [t("会上提到的做法：", "Options raised: ") + options.join(t("；", "; "))] : [];
}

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
  // What a report proposes gives way to what the meeting then made of it.
  const said = group.parts.filter(({ origin }) => origin === "talk").flatMap(({ solutions }) => solutions);
  const isAnswered = said.length > 0 || answers(decisions).length > 0 || answers(tasks).some(isSpoken);
  const item = itemOf(
    {
      ...problem,
      detail: group.changes.detail ?? group.parts.find(({ detail }) => detail)?.detail ?? "",
      solutions: [
        ...wordsOfOptions(withoutRepeats(problem.options), language),
        ...withoutRepeats([
          ...(isAnswered ? said : problem.solutions),
          ...steps.map((step) => wordsOfStep(step, language)),
        ]),
      ],
      evidence: distinctQuotes([problem, ...steps].flatMap(({ evidence }) => evidence)),
    },
    language,
  );
  const [solver] = solvers;
  if (!solver) return item;
  const link = filled({ solvedBy: itemOf(solver, language).id, owners: solver.owners.join("\n"), due: solver.due });
  return { ...item, fields: { ...item.fields, ...link } };
}
