import { Download } from "lucide-react";
import { Button } from "@/components/ui/button";
import { copy } from "@/components/ui/clipboard";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem, MenuLabel, MenuRule } from "@/components/ui/menu";
import { useTeam } from "@/components/ui/team";
import { toast } from "@/components/ui/toast";
import { toHtml } from "@/lib/document/export/html";
import { toMarkdown } from "@/lib/document/export/markdown";
import { ANYONE, viewFor } from "@/lib/document/view";
import { useEditor } from "./editor-context";

/** Prints from a frame of its own, so that paper gets the share version and none of the page. */
function print(html: string): void {
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
  const page = frame.contentWindow;
  if (!page) return;
  page.document.documentElement.lang = document.documentElement.lang;
  page.document.title = document.title;
  page.document.body.innerHTML = html;
  page.addEventListener("afterprint", () => frame.remove());
  page.print();
}

export function ExportMenu() {
  const [t, team] = [useT(), useTeam()];
  const { snapshot, content, saved } = useEditor();
  const file = (query: string) => `/t/${team.id}/documents/${snapshot.id}/export?format=${query}`;
  const shared = () => viewFor(ANYONE, content);
  const copied = (done: boolean) =>
    toast(
      done
        ? t("已复制分享版。", "The share version is copied.")
        : t("浏览器不允许复制。", "The browser refused to copy."),
    );
  const trigger = (
    <Button small>
      <Download />
      <span className="max-sm:sr-only">{t("导出", "Export")}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>{t("分享版（不含反馈和原话）", "Share version (no feedback, no quotes)")}</MenuLabel>
      <MenuItem onSelect={() => copied(copy(toMarkdown(shared())))}>{t("复制 Markdown", "Copy Markdown")}</MenuItem>
      <MenuItem onSelect={() => copied(copy(toMarkdown(shared()), toHtml(shared())))}>
        {t("复制富文本（飞书、邮件）", "Copy rich text (Feishu, mail)")}
      </MenuItem>
      <MenuItem onSelect={() => print(toHtml(shared()))}>{t("打印或存为 PDF", "Print or save as PDF")}</MenuItem>
      {saved ? (
        <>
          <MenuItem href={file("md")}>{t("Markdown（分享版）", "Markdown (share)")}</MenuItem>
          <MenuItem href={file("docx")}>{t("Word（分享版）", "Word (share)")}</MenuItem>
          <MenuItem href={file("xlsx")}>{t("任务表（Excel）", "Task table (Excel)")}</MenuItem>
          <MenuRule />
          <MenuItem href={file("md&full")}>{t("Markdown（完整版）", "Markdown (full)")}</MenuItem>
          <MenuItem href={file("docx&full")}>{t("Word（完整版）", "Word (full)")}</MenuItem>
          <MenuItem href={file("json&full")}>{t("JSON（完整版）", "JSON (full)")}</MenuItem>
        </>
      ) : (
        <MenuLabel>{t("修改保存后即可下载。", "Files can be downloaded once your changes are saved.")}</MenuLabel>
      )}
    </Menu>
  );
}
