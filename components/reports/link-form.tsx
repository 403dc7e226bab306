"use client";

import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Form, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { saveByLinkAction } from "@/lib/features/reports/actions";
import type { LinkedReport } from "@/lib/features/reports/link";
import { byField, FIELDS, headingOf, REQUIRED } from "@/lib/pipeline/reports/fields";

export function LinkForm({ token, report }: { token: string; report: LinkedReport }) {
  const t = useT();
  const [texts, setTexts] = useState(() => byField((field) => report.lines[field].join("\n")));
  const [revision, setRevision] = useState(report.revision);
  const [edited, setEdited] = useState(false);
  const { mutate, problem, isPending, isSuccess, variables } = useCall(saveByLinkAction, {
    inline: true,
    onSuccess(next) {
      setRevision(next);
      setEdited(false);
    },
  });
  useEffect(() => {
    const gone = new AbortController();
    if (edited) addEventListener("beforeunload", (event) => event.preventDefault(), gone);
    return () => gone.abort();
  }, [edited]);
  const save = (submit: boolean) =>
    mutate({ token, day: report.period.to, lines: byField((field) => texts[field].split("\n")), revision, submit });
  const submitted = isSuccess ? variables.submit : report.submitted;
  return (
    <Form onSubmit={() => save(true)}>
      <p className="text-sm leading-6 text-muted">
        {t(
          "一行写一条。预填的内容来自你的任务和记录，请核对后再提交。",
          "One entry a line. What is filled in comes from your tasks and notes: check it before you submit.",
        )}
      </p>
      {FIELDS.map((field) => (
        <Textarea
          key={field}
          label={t(...headingOf(field)) + (REQUIRED.includes(field) ? t("（必填）", " (required)") : "")}
          rows={REQUIRED.includes(field) ? 5 : 2}
          required={REQUIRED.includes(field)}
          readOnly={isPending}
          value={texts[field]}
          onChange={({ target }) => {
            setTexts({ ...texts, [field]: target.value });
            setEdited(true);
          }}
        />
      ))}
      {problem && <Notice tint="bad">{problem}</Notice>}
      <div role="status" className="empty:hidden">
        {!edited && !problem && (submitted || isSuccess) && (
          <Notice tint="good">
            {submitted
              ? t("已提交。改动后可以再次提交。", "Submitted. You can change it and submit again.")
              : t("草稿已保存，还没有提交。", "The draft is saved, but not submitted.")}
          </Notice>
        )}
      </div>
      <div className="flex gap-2">
        <Button type="submit" look="primary" disabled={isPending}>
          {t("提交", "Submit")}
        </Button>
        <Button disabled={isPending} onClick={() => save(false)}>
          {t("保存草稿", "Save a draft")}
        </Button>
      </div>
    </Form>
  );
}
