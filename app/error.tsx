"use client";

import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Doorway } from "@/components/ui/page";

export default function ErrorPage() {
  const t = useT();
  return (
    <Doorway
      title={t("出错了", "Something went wrong")}
      hint={t("已保存的内容都还在。", "Everything that was saved is still there.")}
    >
      <Button onClick={() => location.reload()}>{t("重新加载", "Reload")}</Button>
    </Doorway>
  );
}
