import { MessagesSquare, Trash2 } from "lucide-react";
import { useState } from "react";
import { useEditor } from "@/components/document/editor-context";
import { Intake } from "@/components/sources/intake";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction, useLoad } from "@/components/ui/use-action";
import { addChatsAction, chatsAction, regatherAction } from "@/lib/features/reports/actions";
import { removeSourceAction } from "@/lib/features/sources/actions";
import { unwrap } from "@/lib/platform/result";

function ChatsDialog({ onClose }: { onClose: () => void }) {
  const [t, team, { snapshot, running }] = [useT(), useTeam(), useEditor()];
  const { id, revision } = snapshot;
  const { data: chats } = useLoad("chats", chatsAction, { id }, revision);
  const [remove, regather] = [useAction(removeSourceAction), useAction(regatherAction, { onSuccess: onClose })];
  const [typedGroup, setGroup] = useState<string>();
  const [day, setDay] = useState("");
  const group = typedGroup ?? chats?.group ?? "";
  const update = (
    <Button
      look="primary"
      disabled={running || regather.isPending || snapshot.outdated.length === 0}
      onClick={() => regather.mutate({ id })}
    >
      {t("重新汇总", "Write it again")}
    </Button>
  );
  return (
    <Dialog wide title={t("群聊", "The group's chat")} onClose={onClose} footer={update}>
      {chats && !chats.vision && (
        <Notice>
          {t(
            "没有可以看图的模型，读不了截图。请粘贴文字，或上传导出的聊天记录。",
            "No model that can see pictures is set, so screenshots can't be read. Paste the text, or upload an export.",
          )}
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {chats?.vision && (
          <Input
            label={t("群名", "The group's name")}
            hint={t(
              "可以上传最多 12 张微信截图。群名对不上的不会保存。",
              "You can upload up to 12 WeChat screenshots. One with another title is not kept.",
            )}
            maxLength={100}
            value={group}
            onChange={({ target }) => setGroup(target.value)}
          />
        )}
        <Input
          type="date"
          label={t("日期（可不填）", "Day (optional)")}
          hint={t(
            "复制的消息不带日期时，算作这一天；不填则不计入。对截图来说，是截图的那天，默认今天。",
            "Copied messages with no date count as of this day, or else not at all. For screenshots it is the day they were taken: today by default.",
          )}
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
      </div>
      <ul aria-label={t("已添加", "Added")} className="text-sm empty:hidden">
        {chats?.names.map((name) => (
          <li key={name} className="flex items-center gap-2 border-b py-1.5">
            <span className="min-w-0 flex-1">{name}</span>
            <IconButton label={t(`移除${name}`, `Remove ${name}`)} onClick={() => remove.mutate({ id, name })}>
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
      <Intake send={(upload) => unwrap(addChatsAction(team.id, { id, upload, group, day: day || null }))} />
    </Dialog>
  );
}

export function ChatsButton() {
  const [t, [open, setOpen]] = [useT(), useState(false)];
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <MessagesSquare />
        {t("添加群聊", "Add the chat")}
      </Button>
      {open && <ChatsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
