import { useRouter } from "next/navigation";
import { useEditor } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { instructAction, submitAction } from "@/lib/features/reports/actions";
import { type FieldLines, linesOf } from "@/lib/pipeline/reports/fields";
import { WordsBox } from "./words-box";

export function SubmitButton({ submitted }: { submitted: FieldLines | null }) {
  const [t, router, { snapshot, content, saved, running }] = [useT(), useRouter(), useEditor()];
  const { mutate, isPending } = useAction(submitAction, {
    onSuccess() {
      toast(t("已提交，会自动进入这一期的会议。", "Submitted. It feeds this period's meeting."));
      router.refresh();
    },
  });
  const upToDate = JSON.stringify(submitted) === JSON.stringify(linesOf(content));
  const { id, revision } = snapshot;
  return (
    <Button
      small
      look={upToDate ? "plain" : "primary"}
      disabled={upToDate || !saved || running || isPending}
      onClick={() => mutate({ id, revision })}
    >
      {upToDate ? t("已提交", "Submitted") : submitted ? t("提交修改", "Submit the changes") : t("提交", "Submit")}
    </Button>
  );
}

export function InstructionBox() {
  const [t, { snapshot, saved, running }, { mutate, isPending }] = [useT(), useEditor(), useAction(instructAction)];
  return (
    <WordsBox
      label={t("修改指令", "An instruction")}
      placeholder={t(
        "直接在下面改，或者写一句指令，例如：下周计划加上：压测",
        "Edit below, or give an instruction, such as: plan add load test",
      )}
      button={t("修改", "Change")}
      busy={isPending || running || !saved}
      onSend={(request, clear) => mutate({ id: snapshot.id, request }, { onSuccess: clear })}
    >
      <span className="px-1.5 text-xs text-muted">
        {t("只会改动指令里提到的栏目。", "Only the fields that it names can change.")}
      </span>
    </WordsBox>
  );
}
