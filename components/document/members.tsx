import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Menu, MenuItem } from "@/components/ui/menu";
import { PriorityBadge } from "@/components/ui/work";
import { type MemberBlock, memberBlocks } from "@/lib/document/derive";
import type { Content } from "@/lib/document/draft";
import type { Item } from "@/lib/document/items";
import { useControls } from "./controls";
import { goToItem, useAdd } from "./items/add-button";
import { Rows } from "./items/rows";

/** Tasks that are shown here and edited in their own chapter. */
export const TaskLinks = ({ tasks, detail }: { tasks: Item[]; detail?: (task: Item) => string }) => (
  <ul>
    {tasks.map((task) => (
      <li key={task.id}>
        <button type="button" className="text-left hover:underline" onClick={() => goToItem(task.id)}>
          {task.fields.priority && <PriorityBadge priority={task.fields.priority} />}{" "}
          {detail?.(task) ?? task.fields.title}
        </button>
      </li>
    ))}
  </ul>
);

const Part = ({ label, items, children }: { label: string; items: Item[]; children?: ReactNode }) =>
  items.length > 0 && (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="min-w-0">{children ?? <Rows items={items} />}</dd>
    </>
  );

function MemberMenu({ member, chapter }: { member: string; chapter: string }) {
  const [t, add, { rewrite }] = [useT(), useAdd(), useControls()];
  const trigger = (
    <IconButton label={t(`${member}的操作`, `Actions for ${member}`)}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu trigger={trigger} align="start">
      <MenuItem onSelect={() => add({ kind: "work", chapter, fields: { member, status: "done" } })}>
        {t("添加已完成的工作", "Add finished work")}
      </MenuItem>
      <MenuItem onSelect={() => add({ kind: "work", chapter, fields: { member, status: "in_progress" } })}>
        {t("添加进行中的工作", "Add ongoing work")}
      </MenuItem>
      <MenuItem onSelect={() => add({ kind: "feedback", chapter, fields: { member, tone: "advice" } })}>
        {t("添加反馈", "Add feedback")}
      </MenuItem>
      {rewrite && (
        <MenuItem onSelect={() => rewrite({ chapters: [chapter], member }, member)}>
          {t("重新生成", "Regenerate")}
        </MenuItem>
      )}
    </Menu>
  );
}

function Member({ block: { name, done, doing, feedback, tasks }, chapter }: { block: MemberBlock; chapter: string }) {
  const [t, { editable }] = [useT(), useControls()];
  return (
    <section aria-label={name} className="-mx-2 border-b px-2 py-3">
      <div className="group flex items-center gap-1">
        <h4 className="font-semibold">{name}</h4>
        <span className="on-hover flex">{editable && <MemberMenu member={name} chapter={chapter} />}</span>
      </div>
      <dl className="grid grid-cols-1 gap-y-1 text-sm leading-7 sm:grid-cols-[5.5rem_1fr]">
        <Part label={t("上周完成", "Done")} items={done} />
        <Part label={t("进行中", "Doing")} items={doing} />
        <Part label={t("收到的反馈", "Feedback")} items={feedback} />
        <Part label={t("下周任务", "Next")} items={tasks}>
          <TaskLinks tasks={tasks} />
        </Part>
      </dl>
    </section>
  );
}

export const Members = ({ content, chapter }: { content: Content; chapter: string }) =>
  memberBlocks(content).map((block) => <Member key={block.name} block={block} chapter={chapter} />);
