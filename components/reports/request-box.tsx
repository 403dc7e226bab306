"use client";

import Link from "next/link";
import { useRef } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import type { Day } from "@/lib/language/days";
import { KIND_WORDS, type ReportKind } from "@/lib/pipeline/reports/fields";
import { useRequest } from "./use-request";
import { WordsBox } from "./words-box";

export function RequestBox({ day, kinds }: { day: Day; kinds: ReportKind[] }) {
  const [t, team, { mutate, data, problem, isPending, variables }] = [useT(), useTeam(), useRequest()];
  const clearBox = useRef(() => {});
  const send = (request: string, kind?: ReportKind) =>
    mutate(
      { request, kind, day },
      { onSuccess: ({ started }) => started.length > 0 && started.every((one) => "id" in one) && clearBox.current() },
    );
  const choices = (
    <div className="flex flex-wrap gap-1.5 text-ink">
      {kinds.map((kind) => (
        <Button key={kind} small onClick={() => send(variables?.request ?? "", kind)}>
          {t(...KIND_WORDS[kind])}
        </Button>
      ))}
    </div>
  );
  return (
    <section aria-label={t("请求", "Request")} className="grid grid-cols-1 gap-2">
      <WordsBox
        label={t("想写什么？", "What would you like written?")}
        placeholder={t(
          "想写什么？例如：帮我写个人周报，小组的先不用",
          "What would you like written? For example: my personal report, not the group one",
        )}
        button={t("开始", "Start")}
        busy={isPending}
        onSend={(request, clear) => {
          clearBox.current = clear;
          send(request);
        }}
      />
      {problem && (
        <Notice tint="bad" action={choices}>
          {problem}
        </Notice>
      )}
      {data?.question && (
        <Notice tint="info" action={choices}>
          {t(...data.question)}
        </Notice>
      )}
      {data?.started.map((one) =>
        "id" in one ? (
          <Notice key={one.id}>
            {t("已交给：", "Passed to: ")}
            <Link className="link" href={`/t/${team.id}/reports/${one.id}`}>
              {t(...KIND_WORDS[one.kind])}
            </Link>
          </Notice>
        ) : (
          <Notice key={one.kind} tint="bad">
            {t(...KIND_WORDS[one.kind]) + t("：", ": ") + t(...one.refusal)}
          </Notice>
        ),
      )}
    </section>
  );
}
