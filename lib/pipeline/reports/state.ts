import type { Edited } from "@/lib/document/edits";
import { flaggedOf } from "@/lib/document/review";
import type { Phrase } from "@/lib/language/phrase";
import { briefLength, LENGTHS } from "./brief/text";
import type { ReportDraft } from "./draft";
import { linesOf, questionAbout } from "./fields";

export const STATE_WORDS = {
  writing: ["生成中", "Writing"],
  ready: ["已就绪", "Ready"],
  partial: ["部分完成", "Partial"],
  needsInput: ["需要补充", "Needs input"],
  needsReview: ["需要核对", "Needs review"],
  waiting: ["等待模型", "Waiting for the model"],
  invalid: ["已作废", "Invalid"],
} satisfies Record<string, Phrase>;

export type ReportState = keyof typeof STATE_WORDS;

export interface Standing {
  state: ReportState;
  /** The question, the gaps or the cause. */
  says: Phrase[];
}

function lengthGaps(content: Edited<ReportDraft>): Phrase[] {
  const [length, { least, most }] = [briefLength(content), LENGTHS[content.language]];
  if (length > most) return [[`现在 ${length} 字，超过了 ${most} 字。`, `It has ${length} characters, over ${most}.`]];
  if (length >= least) return [];
  return [
    [
      `现在 ${length} 字，不足 ${least} 字。简报不会凑字数，可以再补充一些本周的记录。`,
      `It has ${length} characters, under ${least}. A brief is never padded: add more of the week's notes.`,
    ],
  ];
}

function openQuestion(content: Edited<ReportDraft>): Phrase | null {
  if (content.template === "personal") return content.question ?? questionAbout(linesOf(content));
  // Whoever wrote it by hand has answered.
  return content.items.some(({ edited }) => edited) ? null : (content.question ?? null);
}

/** A report's state follows from its content and its last run, so an edit changes it at once. */
export function standingOf(
  content: Edited<ReportDraft>,
  run: { state: string; error: Phrase | null } | null,
  invalid: boolean,
): Standing {
  if (invalid)
    return {
      state: "invalid",
      says: [["周次不对，仅留作记录。", "It is about the wrong week, and kept only as a record."]],
    };
  if (run?.state === "running") return { state: "writing", says: [] };
  const cause = run?.error ? [run.error] : [];
  if (run?.state === "failed") return { state: "waiting", says: cause };
  if (run?.state === "cancelled") return { state: "partial", says: cause };
  const question = openQuestion(content);
  if (question) return { state: "needsInput", says: [question] };
  const gaps = content.template === "brief" ? lengthGaps(content) : (content.gaps ?? []);
  if (content.items.some((item) => flaggedOf(item).length > 0)) return { state: "needsReview", says: gaps };
  return { state: gaps.length > 0 ? "partial" : "ready", says: gaps };
}
