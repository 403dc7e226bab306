"use client";

import { Copy } from "lucide-react";
import { Button } from "@/components/ui/button";
import { copy } from "@/components/ui/clipboard";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const t = useT();
  const take = () =>
    toast(
      copy(text)
        ? t("已复制。", "Copied.")
        : t("没能复制，请手动选中后复制。", "It could not be copied. Select it and copy it."),
    );
  return (
    <Button small onClick={take}>
      <Copy />
      {label}
    </Button>
  );
}
