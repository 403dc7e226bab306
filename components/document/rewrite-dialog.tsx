import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form, Input } from "@/components/ui/form";
import { isComposing } from "@/components/ui/ime";
import { useT } from "@/components/ui/language";

export function RewriteDialog({
  name,
  instruction,
  onSubmit,
  onClose,
}: {
  name: string;
  /** What was asked in the attempt that this repeats. */
  instruction?: string;
  onSubmit: (instruction: string) => void;
  onClose: () => void;
}) {
  const t = useT();
  return (
    <Dialog title={t(`重新生成：${name}`, `Regenerate: ${name}`)} onClose={onClose}>
      <Form onSubmit={(value) => onSubmit(value("instruction"))}>
        <Input
          name="instruction"
          defaultValue={instruction}
          label={t("要求（可不填）", "Instruction (optional)")}
          placeholder={t("例如：漏了关于预算的讨论", "For example: the budget discussion is missing")}
          hint={t(
            "只重读相关的片段。你改过的内容会保留，结果先给你过目。",
            "Only the passages that matter are read again. Your edits stay, and you see the result first.",
          )}
          maxLength={2000}
          onKeyDown={(event) => event.key === "Enter" && isComposing(event.nativeEvent) && event.preventDefault()}
        />
        <Button type="submit" look="primary" className="justify-self-end">
          {t("重新生成", "Regenerate")}
        </Button>
      </Form>
    </Dialog>
  );
}
