"use client";

import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { useCall } from "@/components/ui/use-action";
import { signOutAction } from "@/lib/features/accounts/actions";

export function SignOutButton() {
  const t = useT();
  const signOut = useCall(signOutAction, { onSuccess: () => location.reload() });
  return (
    <Button look="quiet" onClick={() => signOut.mutate({})}>
      {t("退出登录", "Sign out")}
    </Button>
  );
}
