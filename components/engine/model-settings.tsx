"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import { toast } from "@/components/ui/toast";
import { useCall } from "@/components/ui/use-action";
import { saveModelAction, testModelAction } from "@/lib/features/engine/actions";
import type { ModelForm } from "@/lib/features/engine/form";
import { formFor, ModelFields } from "./model-fields";

/** `locked` says that variables set the model, which can then only be tested. */
export function ModelSettings({ current, locked }: { current: ModelForm | null; locked: boolean }) {
  const [t, router] = [useT(), useRouter()];
  const [form, setForm] = useState(current ?? formFor("deepseek"));
  const test = useCall(testModelAction, { inline: true });
  const save = useCall(saveModelAction, {
    inline: true,
    onSuccess: (_, saved) => {
      setForm(saved ? { ...saved, apiKey: saved.apiKey === "" ? "" : null } : formFor("deepseek"));
      toast(t("已保存。", "Saved."));
      router.refresh();
    },
  });
  function change(changes: Partial<ModelForm>) {
    setForm({ ...form, ...changes });
    test.reset();
    save.reset();
  }
  const problem = save.problem ?? test.problem;
  return (
    <Form onSubmit={() => save.mutate(form)} className="grid max-w-2xl gap-4">
      <fieldset disabled={locked} className="grid min-w-0 gap-4 sm:grid-cols-2">
        <ModelFields form={form} onChange={change} />
      </fieldset>
      {problem && <Notice tint="bad">{problem}</Notice>}
      {test.isSuccess && (
        <Notice tint="good">{t(`连接正常，用时 ${test.data} 毫秒。`, `It works, in ${test.data} ms.`)}</Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {!locked && (
          <Button type="submit" look="primary" disabled={save.isPending}>
            {t("保存", "Save")}
          </Button>
        )}
        <Button disabled={test.isPending} onClick={() => test.mutate(form)}>
          {test.isPending && <Spinner />}
          {t("测试", "Test")}
        </Button>
        {current && !locked && (
          <Button look="quiet" className="ml-auto" onClick={() => save.mutate(null)}>
            {t("清除设置，改用内置规则", "Clear, and use the built-in rules")}
          </Button>
        )}
      </div>
    </Form>
  );
}
