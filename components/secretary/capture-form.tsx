"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Form, Select, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { captureIdeaAction } from "@/lib/features/secretary/actions";
import type { NewIdea } from "@/lib/features/secretary/capture";
import { PRIORITIES } from "@/lib/language/work";

export function CaptureForm({ text = "", priority = "P1", origin }: Partial<NewIdea>) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const capture = useAction(captureIdeaAction, { onSuccess: (id) => router.push(`/t/${team.id}/ideas/${id}`) });
  return (
    <Form
      onSubmit={(value) =>
        capture.mutate({
          text: value("text"),
          priority: PRIORITIES.find((one) => one === value("priority")) ?? priority,
          origin,
        })
      }
    >
      <Textarea
        name="text"
        label={t("想法", "Idea")}
        placeholder={t(
          "一句话就行，不清楚的地方秘书会问你。",
          "A sentence will do. The secretary asks about the rest.",
        )}
        defaultValue={text}
        rows={3}
        maxLength={4000}
        required
      />
      {origin?.itemId && (
        <p className="text-sm text-muted">
          {t(
            "如果这项任务还没结束，它会变成这个想法，负责人在分派时再定。删除想法后，任务恢复原样。",
            "If this task is still open it becomes the idea, and gets its owners at dispatch. Erasing the idea brings the task back.",
          )}
        </p>
      )}
      <div className="flex items-end justify-between gap-3">
        <Select name="priority" label={t("优先级", "Priority")} defaultValue={priority}>
          {PRIORITIES.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </Select>
        <Button type="submit" look="primary" disabled={capture.isPending || capture.isSuccess}>
          {t("记下并澄清", "Capture and clarify")}
        </Button>
      </div>
    </Form>
  );
}
