import { ButtonLink } from "@/components/ui/button";
import { Doorway } from "@/components/ui/page";
import { getT } from "@/lib/platform/language";

export default async function NotFound() {
  const t = await getT();
  return (
    <Doorway
      title={t("找不到页面", "Page not found")}
      hint={t("它不存在，或你没有权限。", "It does not exist, or you have no access.")}
    >
      <ButtonLink href="/">{t("回到首页", "Go home")}</ButtonLink>
    </Doorway>
  );
}
