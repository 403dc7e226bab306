"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice, Spinner } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { removeBitableAction, saveBitableAction } from "@/lib/features/reports/actions";

export function BitableForm({ table }: { table: { url: string; appId: string } | null }) {
  const [t, router] = [useT(), useRouter()];
  const save = useAction(saveBitableAction, { inline: true, onSuccess: router.refresh });
  const remove = useAction(removeBitableAction, { onSuccess: router.refresh });
  return (
    <Form
      key={table?.url}
      className="grid max-w-xl gap-4"
      onSubmit={(value) => save.mutate({ url: value("url"), appId: value("appId"), appSecret: value("appSecret") })}
    >
      <Input
        name="url"
        type="url"
        required
        label={t("表格地址", "The table's address")}
        placeholder="https://example.feishu.cn/base/…?table=…"
        defaultValue={table?.url}
      />
      <Input
        name="appId"
        required
        autoComplete="off"
        label="App ID"
        hint={t(
          "飞书自建应用，需要 bitable:app 权限，并且是这张表的可编辑协作者。",
          "A self-built Feishu app with the bitable:app scope, and edit rights on the table.",
        )}
        defaultValue={table?.appId}
      />
      <Input
        name="appSecret"
        type="password"
        required={!table}
        autoComplete="new-password"
        label="App Secret"
        placeholder={table ? t("已保存，留空则不变", "Saved. Leave empty to keep it.") : ""}
      />
      {save.problem && <Notice tint="bad">{save.problem}</Notice>}
      {save.isSuccess && table && <Notice tint="good">{t("已连通并保存。", "It works, and is saved.")}</Notice>}
      <div className="flex gap-2">
        <Button type="submit" look="primary" disabled={save.isPending}>
          {save.isPending && <Spinner />}
          {t("测试并保存", "Test and save")}
        </Button>
        {table && (
          <Button look="quiet" disabled={remove.isPending} onClick={() => remove.mutate(null)}>
            {t("移除", "Remove")}
          </Button>
        )}
      </div>
    </Form>
  );
}
