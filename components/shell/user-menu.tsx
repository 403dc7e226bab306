"use client";

import { useRouter } from "next/navigation";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem, MenuLabel, MenuRule } from "@/components/ui/menu";
import { useCall } from "@/components/ui/use-action";
import { signOutAction } from "@/lib/features/accounts/actions";
import { remember } from "./preference";

export function UserMenu({ name }: { name: string }) {
  const [t, router] = [useT(), useRouter()];
  const signOut = useCall(signOutAction, { onSuccess: () => location.assign("/sign-in") });
  const choose = (preference: "language" | "theme", value: string) => () => {
    remember(preference, value);
    router.refresh();
  };
  const avatar = (
    <button
      type="button"
      aria-label={t("账号菜单", "Account menu")}
      className="ml-1 size-7 rounded-full bg-hover text-xs font-semibold"
    >
      {[...name][0]}
    </button>
  );
  return (
    <Menu trigger={avatar}>
      <MenuLabel>{name}</MenuLabel>
      <MenuItem onSelect={choose("language", t("en", "zh"))}>{t("English", "中文")}</MenuItem>
      <MenuRule />
      <MenuItem onSelect={choose("theme", "light")}>{t("浅色", "Light")}</MenuItem>
      <MenuItem onSelect={choose("theme", "dark")}>{t("深色", "Dark")}</MenuItem>
      <MenuItem onSelect={choose("theme", "system")}>{t("跟随系统", "Match the system")}</MenuItem>
      <MenuRule />
      <MenuItem onSelect={() => signOut.mutate({})}>{t("退出登录", "Sign out")}</MenuItem>
    </Menu>
  );
}
