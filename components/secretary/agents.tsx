"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form, Input, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Badge } from "@/components/ui/state";
import { useAction } from "@/components/ui/use-action";
import { joined } from "@/lib/document/export/wording";
import { addAgentAction, changeAgentAction, removeAgentAction } from "@/lib/features/secretary/actions";

interface Agent {
  id: string;
  name: string;
  prompt: string;
  skills: string[];
}

function AgentDialog({ agent, onClose }: { agent: Agent | null; onClose: () => void }) {
  const [t, router] = [useT(), useRouter()];
  const onSuccess = () => {
    router.refresh();
    onClose();
  };
  const add = useAction(addAgentAction, { onSuccess });
  const change = useAction(changeAgentAction, { onSuccess });
  const remove = useAction(removeAgentAction, { onSuccess });
  const submit = (value: (name: string) => string) => {
    const fields = { prompt: value("prompt"), skills: value("skills") };
    if (agent) change.mutate({ id: agent.id, ...fields });
    else add.mutate({ name: value("name"), ...fields });
  };
  return (
    <Dialog title={agent?.name ?? t("添加智能体", "Add an agent")} onClose={onClose}>
      <Form onSubmit={submit}>
        {!agent && <Input name="name" label={t("名称", "Name")} maxLength={100} required />}
        <Input
          name="skills"
          label={t("技能", "Skills")}
          hint={t(
            "用逗号分开。只写靠一份文档就能完成的，如调研、方案设计。",
            "Separated by commas. Only what a document can deliver, such as research.",
          )}
          defaultValue={joined(agent?.skills ?? [], t)}
          maxLength={500}
          required
        />
        <Textarea
          name="prompt"
          label={t("角色提示词", "Role prompt")}
          placeholder={t("它是谁，交付的文档应该是什么样。", "Who it is, and what its documents should be like.")}
          defaultValue={agent?.prompt}
          rows={5}
          maxLength={4000}
          required
        />
        <div className="flex flex-row-reverse justify-between gap-2">
          <Button type="submit" look="primary" disabled={add.isPending || change.isPending}>
            {t("保存", "Save")}
          </Button>
          {agent && (
            <Button look="danger" onClick={() => remove.mutate({ id: agent.id })}>
              {t("删除", "Remove")}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

export function Agents({ agents, available }: { agents: Agent[]; available: boolean }) {
  const t = useT();
  const [editing, setEditing] = useState<{ agent: Agent | null } | null>(null);
  return (
    <Panel
      title={t("AI 智能体", "AI agents")}
      hint={t(
        "像成员一样接子任务，交付一份文档。它不能运行代码，也不能上网。",
        "It takes subtasks as a member does, and hands in a document. It can't run code or browse.",
      )}
      actions={<Button onClick={() => setEditing({ agent: null })}>{t("添加智能体", "Add an agent")}</Button>}
    >
      {agents.length > 0 && (
        <ul className="card divide-y">
          {agents.map((agent) => (
            <li key={agent.id} className="flex flex-wrap items-center gap-x-3 px-4 py-2 text-sm">
              <span className="w-28 font-semibold">{agent.name}</span>
              <span className="min-w-0 flex-1 text-muted">{joined(agent.skills, t)}</span>
              {!available && <Badge tint="warn">{t("未配置模型，不可用", "Unavailable: no model")}</Badge>}
              <Button small look="quiet" onClick={() => setEditing({ agent })}>
                {t("编辑", "Edit")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {editing && <AgentDialog agent={editing.agent} onClose={() => setEditing(null)} />}
    </Panel>
  );
}
