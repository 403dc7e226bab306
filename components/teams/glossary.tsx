"use client";

import { ArrowRight, X } from "lucide-react";
import { Button, IconButton } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { useChange } from "@/components/ui/use-change";
import { removeTermAction, setTermAction } from "@/lib/features/teams/actions";
import type { GlossaryEntry } from "@/lib/language/person";

export function Glossary({ entries }: { entries: GlossaryEntry[] }) {
  const t = useT();
  const [add, remove] = [useChange(setTermAction), useChange(removeTermAction)];
  return (
    <Panel
      title={t("术语表", "Glossary")}
      hint={t(
        "语音转写常听错的词。以后的纪要会用正确的写法，引用的原话不变。",
        "Terms that speech recognition mishears. New minutes spell them right; quotes stay as they were.",
      )}
    >
      {entries.length > 0 && (
        <ul className="flex flex-wrap gap-2 text-sm">
          {entries.map(({ heard, term }) => (
            <li key={heard} className="card flex items-center gap-1.5 py-0.5 pr-1 pl-3">
              <span className="text-muted">{heard}</span>
              <ArrowRight className="text-muted" />
              {term}
              <IconButton label={t(`删除 ${heard}`, `Remove ${heard}`)} onClick={() => remove.mutate({ heard })}>
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      <Form
        className="grid max-w-2xl grid-cols-[1fr_1fr_auto] items-end gap-2"
        onSubmit={(value, form) =>
          add.mutate({ heard: value("heard"), term: value("term") }, { onSuccess: () => form.reset() })
        }
      >
        <Input label={t("听成了", "Heard as")} name="heard" placeholder={t("瑞迪斯", "post grass")} required />
        <Input label={t("应写作", "Write as")} name="term" placeholder={t("Redis", "Postgres")} required />
        <Button type="submit">{t("添加", "Add")}</Button>
      </Form>
    </Panel>
  );
}
