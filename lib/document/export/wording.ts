import type { Translate } from "@/lib/language/phrase";
import { STATUS_WORDS } from "@/lib/language/work";
import { isSuggested, priorityOf, statusOf, withAside } from "../derive";
import { type Fields, type Item, listOf, TONE_WORDS, TONES } from "../items";

export const undecided = (t: Translate): string => t("待定", "TBD");

export const labelled = (label: string, text: string, t: Translate): string =>
  t(`${label}：${text}`, `${label}: ${text}`);

/** A name such as "Ott, Renée" makes commas useless between names. */
export const joined = (values: string[], t: Translate): string =>
  values.join(t("、", values.some((value) => value.includes(",")) ? "; " : ", "));

export const ownersText = (owners: string[], t: Translate): string => joined(owners, t) || undecided(t);

export const dueText = ({ due, dueWords }: Fields, t: Translate): string => due || dueWords || undecided(t);

export function priorityText(task: Item, t: Translate): string {
  const priority = priorityOf(task);
  return priority ? withAside(priority, isSuggested(task) ? t("建议", "suggested") : "", t) : undecided(t);
}

/** `title（owners，deadline）`, with whichever are known. */
export function taskLine({ fields }: Item, t: Translate): string {
  const known = [joined(listOf(fields.owners), t), fields.due || fields.dueWords].filter(Boolean);
  return withAside(fields.title ?? "", known.join(t("，", ", ")), t);
}

/** Under "in progress", only a state that differs needs saying. */
export function workText(work: Item, t: Translate): string {
  const { text = "" } = work.fields;
  const status = statusOf(work);
  const word = status === "blocked" || status === "not_done" ? t(...STATUS_WORDS[status]) : "";
  return text.includes(word) ? text : withAside(text, word, t);
}

export const toneOf = (feedback: Item) => TONES.find((tone) => tone === feedback.fields.tone) ?? "advice";

export const feedbackText = (feedback: Item, t: Translate): string =>
  feedback.fields.text ? labelled(t(...TONE_WORDS[toneOf(feedback)]), feedback.fields.text, t) : "";

export const topicTitle = ({ fields }: Item): string => fields.title || fields.text || "";
