"use client";

import { Button } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { joinAction } from "@/lib/features/accounts/actions";
import { NewPassword } from "./new-password";

export function JoinForm({ token, first }: { token: string; first: boolean }) {
  const t = useT();
  const join = useCall(joinAction, { inline: true, onSuccess: (teamId) => location.assign(`/t/${teamId}`) });
  const submit = (value: (name: string) => string) => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const team = first ? { name: value("team"), timeZone } : undefined;
    join.mutate({ token, name: value("name"), email: value("email"), password: value("password"), team });
  };
  return (
    <Form onSubmit={submit}>
      <Input label={t("姓名", "Name")} name="name" autoComplete="name" required />
      <Input label={t("邮箱", "Email")} name="email" type="email" autoComplete="username" required />
      <NewPassword label={t("密码", "Password")} />
      {first && <Input label={t("团队名称", "Team name")} name="team" required />}
      {join.problem && <Notice tint="bad">{join.problem}</Notice>}
      <Button type="submit" look="primary" disabled={join.isPending}>
        {t("创建账号", "Create account")}
      </Button>
    </Form>
  );
}
