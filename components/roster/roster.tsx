"use client";

import { FileUp, Plus } from "lucide-react";
import { useRef } from "react";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Empty, Notice } from "@/components/ui/state";
import { useChange } from "@/components/ui/use-change";
import { useHydrated } from "@/components/ui/use-hydrated";
import { addMemberAction, importRosterAction } from "@/lib/features/roster/actions";
import type { Member } from "@/lib/features/roster/queries";
import { COLUMNS, MemberRow } from "./member-row";

const WIDTHS: Record<string, string> = { name: "w-[13%]", role: "w-[15%]", email: "w-[23%]", owesReport: "w-24" };

function Table({ members }: { members: Member[] }) {
  const t = useT();
  return (
    <fieldset disabled={!useHydrated()} className="min-w-0">
      <table className="data-table table-fixed">
        <thead className="max-md:hidden">
          <tr>
            {Object.entries(COLUMNS).map(([column, [zh, en]]) => (
              <th key={column} className={WIDTHS[column]}>
                {t(zh, en)}
              </th>
            ))}
            <td className="w-21" />
          </tr>
        </thead>
        <tbody>
          {members.map((member, at) => (
            <MemberRow key={member.id} member={member} first={at === 0} last={at === members.length - 1} />
          ))}
        </tbody>
      </table>
    </fieldset>
  );
}

function Imported({ added, skipped }: { added: number; skipped: string[] }) {
  const t = useT();
  return (
    <Notice tint={skipped.length > 0 ? "warn" : "good"}>
      {t(
        `已导入：新增 ${added} 人，已有的人只补空项。`,
        `Imported: ${added} added; for the others, only gaps were filled. `,
      )}
      {skipped.length > 0 &&
        t(
          `跳过了 ${skipped.join("、")}：是已移除的成员，或是某位成员的别名。`,
          `Skipped ${skipped.join(", ")}: removed earlier, or a member's alias.`,
        )}
    </Notice>
  );
}

export function Roster({ members }: { members: Member[] }) {
  const [t, hydrated, picker] = [useT(), useHydrated(), useRef<HTMLInputElement>(null)];
  const [add, upload] = [useChange(addMemberAction, { inline: true }), useChange(importRosterAction, { inline: true })];
  const importer = (
    <Button disabled={!hydrated || upload.isPending} onClick={() => picker.current?.click()}>
      <FileUp />
      {t("导入", "Import")}
    </Button>
  );
  return (
    <Panel
      title={t("成员名单", "Roster")}
      hint={t(
        "点击即可修改。别名是转写和群聊里对此人的其他叫法。可导入 team.json、CSV 或 Excel。",
        "Click to edit. Aliases are what transcripts and chats call someone. Imports take team.json, CSV or Excel.",
      )}
      actions={importer}
    >
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate([{ name: file.name, file }]);
          target.value = "";
        }}
      />
      {upload.problem && <Notice tint="bad">{upload.problem}</Notice>}
      {upload.data && <Imported {...upload.data} />}
      {members.length > 0 ? (
        <Table members={members} />
      ) : (
        <Empty
          title={t("名单还是空的", "The roster is empty")}
          hint={t(
            "在下面添加，或导入文件。第一次生成纪要时，也会从发言人和周报作者里自动整理。",
            "Add people below, or import a file. The first minutes also fill it from speakers and report authors.",
          )}
        />
      )}
      <Form
        className="flex max-w-sm gap-2"
        onSubmit={(value, form) => add.mutate({ name: value("name") }, { onSuccess: () => form.reset() })}
      >
        <input
          name="name"
          className="control"
          aria-label={t("新成员的姓名", "New member's name")}
          placeholder={t("姓名", "Name")}
          required
        />
        <Button type="submit" disabled={add.isPending}>
          <Plus />
          {t("添加成员", "Add member")}
        </Button>
      </Form>
      {add.problem && <Notice tint="bad">{add.problem}</Notice>}
    </Panel>
  );
}
