import { SignInForm } from "@/components/accounts/sign-in-form";
import { Doorway } from "@/components/ui/page";
import { hasAccounts } from "@/lib/features/accounts/invites";
import { getT } from "@/lib/platform/language";

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ invitation?: string }> }) {
  const [t, { invitation }] = await Promise.all([getT(), searchParams]);
  if (await hasAccounts())
    return (
      <Doorway
        title={t("登录纪要", "Sign in to Jiyao")}
        hint={t(
          "忘记密码？请管理员在服务器上运行 jiyao reset-password。",
          "Forgot your password? Whoever runs this site can use jiyao reset-password.",
        )}
      >
        <SignInForm then={invitation ? `/join/${encodeURIComponent(invitation)}` : "/"} />
      </Doorway>
    );
  const hint = t(
    "还没有账号。请打开启动时在终端里打印的一次性链接，创建第一个账号。",
    "There is no account yet. Open the one-time link that was printed in the terminal at start.",
  );
  return <Doorway title={t("欢迎使用纪要", "Welcome to Jiyao")} hint={hint} />;
}
