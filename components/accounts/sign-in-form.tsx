"use client";

import { Button } from "@/components/ui/button";
import { Form, Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useCall } from "@/components/ui/use-action";
import { signInAction } from "@/lib/features/accounts/actions";

export function SignInForm({ then }: { then: string }) {
  const t = useT();
  const signIn = useCall(signInAction, { inline: true, onSuccess: () => location.assign(then) });
  return (
    <Form onSubmit={(value) => signIn.mutate({ email: value("email"), password: value("password") })}>
      <Input label={t("邮箱", "Email")} name="email" type="email" autoComplete="username" required />
      <Input label={t("密码", "Password")} name="password" type="password" autoComplete="current-password" required />
      {signIn.problem && <Notice tint="bad">{signIn.problem}</Notice>}
      <Button type="submit" look="primary" disabled={signIn.isPending}>
        {t("登录", "Sign in")}
      </Button>
    </Form>
  );
}
