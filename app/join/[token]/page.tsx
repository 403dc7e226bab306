import { AcceptForm } from "@/components/accounts/accept-form";
import { JoinForm } from "@/components/accounts/join-form";
import { ButtonLink } from "@/components/ui/button";
import { Doorway } from "@/components/ui/page";
import { findInvite } from "@/lib/features/accounts/invites";
import { currentUser } from "@/lib/platform/auth";
import { getT } from "@/lib/platform/language";

export default async function JoinPage({ params }: { params: Promise<{ token: string }> }) {
  const [t, { token }, user] = await Promise.all([getT(), params, currentUser()]);
  const invite = await findInvite(token);
  if (!invite) {
    const hint = t("它已被使用或已过期，请索取新的链接。", "It was used or has expired. Ask for a new one.");
    return (
      <Doorway title={t("链接已失效", "This link no longer works")} hint={hint}>
        <ButtonLink href="/">{t("回到首页", "Go home")}</ButtonLink>
      </Doorway>
    );
  }
  if (!invite.team)
    return (
      <Doorway title={t("创建第一个账号", "Create the first account")}>
        <JoinForm token={token} first />
      </Doorway>
    );
  const title = t(`加入“${invite.team.name}”`, `Join ${invite.team.name}`);
  if (user)
    return (
      <Doorway title={title} hint={t(`当前登录的账号是 ${user.email}。`, `You are signed in as ${user.email}.`)}>
        <AcceptForm token={token} />
      </Doorway>
    );
  return (
    <Doorway title={title}>
      <JoinForm token={token} first={false} />
      <ButtonLink look="quiet" href={`/sign-in?invitation=${token}`}>
        {t("已有账号？登录后加入", "Have an account? Sign in to join")}
      </ButtonLink>
    </Doorway>
  );
}
