import { JoinForm } from "@/components/accounts/join-form";
import { Doorway } from "@/components/ui/page";
import { findInvite } from "@/lib/features/accounts/invites";
import { getT } from "@/lib/platform/language";

export default async function JoinPage({ params }: { params: Promise<{ token: string }> }) {
  const [t, { token }] = await Promise.all([getT(), params]);
  const invite = await findInvite(token);
  if (!invite) {
    const hint = t("它已被使用或已过期，请索取新的链接。", "It was used or has expired. Ask for a new one.");
    return <Doorway title={t("链接已失效", "This link no longer works")} hint={hint} />;
  }
  const team = invite.team?.name;
  return (
    <Doorway title={team ? t(`加入“${team}”`, `Join ${team}`) : t("创建第一个账号", "Create the first account")}>
      <JoinForm token={token} first={!team} />
    </Doorway>
  );
}
