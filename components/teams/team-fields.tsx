"use client";

import { Input, Select } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { TeamSettings } from "@/lib/features/teams/schema";
import { WEEKDAY_WORDS } from "@/lib/language/days";

export const readTeamFields = (value: (name: string) => string): TeamSettings => ({
  name: value("name"),
  timeZone: value("timeZone"),
  language: value("language") === "en" ? "en" : "zh",
  meetingWeekday: Number(value("weekday")) || null,
});

/** A new team starts with the browser's time zone and the reader's language. */
export function TeamFields({ team }: { team?: TeamSettings }) {
  const [t, hydrated] = [useT(), useHydrated()];
  const zone = team?.timeZone ?? (hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC");
  // The browser's list of zones differs from the server's.
  const zones = new Set([zone, ...(hydrated ? [...Intl.supportedValuesOf("timeZone"), "UTC"] : [])]);
  return (
    <>
      <Input label={t("团队名称", "Team name")} name="name" defaultValue={team?.name} maxLength={100} required />
      <Select key={zone} label={t("时区", "Time zone")} name="timeZone" defaultValue={zone}>
        {[...zones].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Select
        label={t("文档语言", "Language of documents")}
        hint={t("纪要、周报和通知用这种语言写。", "Minutes, reports and messages are written in it.")}
        name="language"
        defaultValue={team?.language ?? t("zh", "en")}
      >
        <option value="zh">中文</option>
        <option value="en">English</option>
      </Select>
      <Select
        label={t("例会日", "Meeting day")}
        hint={t("用来推算“下次会前”和周报的周期。", "It places “by the next meeting”, and the reports' week.")}
        name="weekday"
        defaultValue={team?.meetingWeekday ?? ""}
      >
        <option value="">{t("不固定", "Not fixed")}</option>
        {WEEKDAY_WORDS.map((words, at) => (
          <option key={words[1]} value={at + 1}>
            {t(...words)}
          </option>
        ))}
      </Select>
    </>
  );
}
