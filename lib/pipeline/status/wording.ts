import { labelled } from "@/lib/document/export/wording";
import type { Phrase, Translate } from "@/lib/language/phrase";
import type { TaskEvent } from "../ledger/fold";
import { STATE_WORDS } from "../ledger/states";
import type { Input } from "./input";

export const INPUT_GROUPS: Record<Input["kind"], Phrase> = {
  meeting: ["会议", "Meetings"],
  update: ["任务更新", "Task updates"],
  report: ["周报", "Weekly reports"],
  reply: ["邮件回复", "Replies by mail"],
  unused: ["未采用", "Not used"],
};

/** Names an input: its day, its author and its kind. */
export function nameOf(input: Input, t: Translate): string {
  const { day, who } = input;
  if (input.kind === "meeting") return `${day} ${input.title}`;
  if (input.kind === "unused") return `${day} ${t(...input.what)}`;
  const mailedReport = input.kind === "report" && input.mailed;
  const kinds = {
    update: t("更新", "update"),
    reply: t("邮件", "mail"),
    report: mailedReport ? t("邮件周报", "mailed report") : t("周报", "report"),
  };
  return t(`${day} ${who}的${kinds[input.kind]}`, `${day} ${who}'s ${kinds[input.kind]}`);
}

export function eventText({ opens, change, note }: TaskEvent, t: Translate): string {
  const state = change.state && t(...STATE_WORDS[change.state]);
  const did = opens ? t("新建任务", "Created") : state || (note ? "" : t("修改了任务", "Edited"));
  return did && note ? labelled(did, note, t) : did || note;
}

export const sentences = (parts: string[], t: Translate): string =>
  parts
    .filter(Boolean)
    .map((part) => (/[。！？.!?]$/.test(part) ? part : part + t("。", ".")))
    .join(t("", " "));
