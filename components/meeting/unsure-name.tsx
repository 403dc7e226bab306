import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { useAction } from "@/components/ui/use-action";
import { identifyAction } from "@/lib/features/meetings/actions";
import type { UnsureName } from "@/lib/pipeline/minutes";

/** Asks who a speaker or an author is, with some of their words to go by. */
export function UnsureNameRow({ id, unsure, roster }: { id: string; unsure: UnsureName; roster: string[] }) {
  const [t, identify] = [useT(), useAction(identifyAction)];
  const { written, candidates, numbered, samples } = unsure;
  const answer = (name: string | null) => identify.mutate({ id, written, name });
  return (
    <li className="card grid grid-cols-1 gap-2 p-4 text-sm leading-6">
      <p className="font-semibold">{t(`“${written}”是谁？`, `Who is “${written}”?`)}</p>
      {[...new Set(samples)].map((sample) => (
        <q key={sample} className="text-muted">
          {sample}
        </q>
      ))}
      <div className="flex flex-wrap gap-2">
        {[...new Set([...candidates, ...roster])].map((name) => (
          <Button key={name} small look={candidates.includes(name) ? "primary" : "plain"} onClick={() => answer(name)}>
            {name}
          </Button>
        ))}
        <Button small look="quiet" onClick={() => answer(null)}>
          {t("不是成员", "Not a member")}
        </Button>
      </div>
      <Form className="flex max-w-xs gap-2" onSubmit={(value) => answer(value("name"))}>
        <input
          name="name"
          required
          aria-label={t("新成员的姓名", "A new member's name")}
          placeholder={t("新成员的姓名", "A new member's name")}
          defaultValue={numbered ? "" : written}
          className="control"
        />
        <Button type="submit">{t("加入名单", "Add to the roster")}</Button>
      </Form>
    </li>
  );
}
