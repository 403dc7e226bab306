import { SignInForm } from "@/components/accounts/sign-in-form";
import { Doorway } from "@/components/ui/page";
import { hasAccounts } from "@/lib/features/accounts/invites";
import { getT } from "@/lib/platform/language";

export default async function SignInPage() {
  const t = await getT();
  if (await hasAccounts())
    return (
      <Doorway title={t("登录纪要", "Sign in to Jiyao")}>
        <SignInForm />
      </Doorway>
    );
  const hint = t(
    "还没有账号。请打开启动时在终端里打印的一次性链接，创建第一个账号。",
    "There is no account yet. Open the one-time link that was printed in the terminal at start.",
  );
  return <Doorway title={t("欢迎使用纪要", "Welcome to Jiyao")} hint={hint} />;
}
