import type { Message } from "@/lib/channels/message";
import { labelled } from "@/lib/document/export/wording";
import { type Language, translator } from "@/lib/language/phrase";
import type { Result } from "./run";

/** One mail for all of a person's tasks. It asks for news, and repeats no verdict. */
export function reminderMail(name: string, results: Result[], language: Language): Message {
  const t = translator(language);
  const entries = results.map(({ unit: { task } }) => ({
    text: task.title,
    details: [
      task.goal && task.goal !== task.title && labelled(t("目标", "Goal"), task.goal, t),
      task.due && labelled(t("截止时间", "Deadline"), task.due, t),
    ].flatMap((line) => line || []),
  }));
  const about = entries.length === 1 ? entries[0]?.text : t(`${entries.length} 项任务`, `${entries.length} tasks`);
  return {
    language,
    title: t(`请更新进展：${about}`, `Any news? ${about}`),
    intro: t(
      `${name}，想了解一下这些任务的进展。如果遇到阻碍，也请说一声。`,
      `${name}, how do these stand? If something is in the way, please say so.`,
    ),
    sections: [{ heading: t("你的任务", "Your tasks"), entries }],
  };
}
