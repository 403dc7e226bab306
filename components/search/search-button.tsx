"use client";

import { Search } from "lucide-react";
import dynamic from "next/dynamic";
import { useEffect, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { isComposing } from "@/components/ui/ime";
import { useT } from "@/components/ui/language";

const CommandMenu = dynamic(() => import("./command-menu"));

export function SearchButton() {
  const [t, [open, setOpen]] = [useT(), useState(false)];
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k" || isComposing(event)) return;
      event.preventDefault();
      setOpen((now) => !now);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <>
      <IconButton label={t("搜索或提问（Ctrl+K）", "Search or ask (Ctrl+K)")} onClick={() => setOpen(true)}>
        <Search />
      </IconButton>
      {open && <CommandMenu onClose={() => setOpen(false)} />}
    </>
  );
}
