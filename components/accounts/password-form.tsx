"use client";

import { Button } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { changePasswordAction } from "@/lib/features/accounts/actions";
import { NewPassword } from "./new-password";

export function PasswordForm() {
  const t = useT();
  const change = useCall(changePasswordAction, { inline: true });
  return (
    <Form
      className="grid max-w-sm gap-4"
      onSubmit={(value, form) =>
        change.mutate({ current: value("current"), password: value("password") }, { onSuccess: () => form.reset() })
      }
    >
      <Input
        label={t("当前密码", "Current password")}
        name="current"
        type="password"
        autoComplete="current-password"
        required
      />
      <NewPassword label={t("新密码", "New password")} />
      {change.problem && <Notice tint="bad">{change.problem}</Notice>}
      {change.isSuccess && (
        <Notice tint="good">{t("密码已修改，其他设备已退出登录。", "Changed. Other devices are signed out.")}</Notice>
      )}
      <Button type="submit" look="primary" disabled={change.isPending} className="justify-self-start">
        {t("修改密码", "Change password")}
      </Button>
    </Form>
  );
}
