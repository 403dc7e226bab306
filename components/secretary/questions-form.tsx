"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Checkbox, Form, Input, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { answerQuestionsAction } from "@/lib/features/secretary/actions";
import { type Answers, NO, type Question, YES } from "@/lib/pipeline/prd/questions";

function QuestionField({ question: { id, kind, text, options } }: { question: Question }) {
  const t = useT();
  if (kind === "open") return <Textarea name={id} label={text} rows={2} maxLength={4000} />;
  if (kind === "number")
    return <Input name={id} label={text} type="number" min={0} step="any" className="control max-w-32" />;
  const yesOrNo = [
    [YES, t("是", "Yes")],
    [NO, t("否", "No")],
  ];
  return (
    <fieldset className="min-w-0 text-sm">
      <legend className="mb-1 font-semibold">{text}</legend>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
        {(kind === "yesNo" ? yesOrNo : options.map((option) => [option, option])).map(([value, label]) => (
          <Checkbox
            key={value}
            type={kind === "multiple" ? "checkbox" : "radio"}
            name={id}
            value={value}
            label={label}
          />
        ))}
        {kind !== "yesNo" && (
          <input
            name={id}
            aria-label={t("其他", "Other")}
            placeholder={t("其他…", "Other…")}
            className="control max-w-56"
          />
        )}
      </div>
    </fieldset>
  );
}

/** A typed answer takes the place of a single choice, since a radio button can't be unpicked. */
function answersIn(form: HTMLFormElement, questions: Question[]): Answers {
  const data = new FormData(form);
  const answerTo = ({ id, kind }: Question) => {
    const values = data.getAll(id).flatMap((value) => String(value).trim() || []);
    return kind === "multiple" ? values : values.slice(-1);
  };
  return Object.fromEntries(questions.map((question) => [question.id, answerTo(question)]));
}

export function QuestionsForm({ id, prdId, questions }: { id: string; prdId: string; questions: Question[] }) {
  const [t, team, router] = [useT(), useTeam(), useRouter()];
  const answer = useAction(answerQuestionsAction, { onSuccess: () => router.push(`/t/${team.id}/documents/${prdId}`) });
  return (
    <Form className="grid gap-5" onSubmit={(_, form) => answer.mutate({ id, answers: answersIn(form, questions) })}>
      {questions.map((question) => (
        <QuestionField key={question.id} question={question} />
      ))}
      <Button
        type="submit"
        look="primary"
        className="justify-self-start"
        disabled={answer.isPending || answer.isSuccess}
      >
        {t("生成 PRD 草稿", "Write the PRD draft")}
      </Button>
    </Form>
  );
}
