"use client";

import { Link2 } from "lucide-react";
import Link from "next/link";
import { IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Panel } from "@/components/ui/page";
import { Badge, Empty, type Tint } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useAction } from "@/components/ui/use-action";
import { memberLinkAction } from "@/lib/features/reports/actions";
import type { Week } from "@/lib/features/reports/queries";
import type { Day } from "@/lib/language/days";
import type { Phrase } from "@/lib/language/phrase";
import { CopyButton } from "./copy-button";
import { RemindButton } from "./remind-button";

type Member = NonNullable<Week["members"]>[number];

const STATES: Record<Member["state"], [Tint, Phrase]> = {
  submitted: ["good", ["已提交", "Submitted"]],
  uploaded: ["good", ["已上传到会议", "Uploaded to the meeting"]],
  draft: ["info", ["在写", "In progress"]],
  none: ["plain", ["还没收到", "Not in yet"]],
};

function MemberRow({ id, name, state, reportId, day }: Member & { day: Day }) {
  const [t, team, link] = [useT(), useTeam(), useAction(memberLinkAction)];
  const [tint, words] = STATES[state];
  const address = link.data && new URL(link.data, location.href).href;
  const title = t(`${name}的填写链接`, `The link for ${name}`);
  return (
    <li className="flex items-center gap-2 border-b px-2 py-1.5">
      <span className="min-w-0 flex-1">
        {reportId ? (
          <Link prefetch={false} className="link" href={`/t/${team.id}/reports/${reportId}`}>
            {name}
          </Link>
        ) : (
          name
        )}
      </span>
      <Badge tint={tint}>{t(...words)}</Badge>
      <IconButton label={title} onClick={() => link.mutate({ id, day })}>
        <Link2 />
      </IconButton>
      {address && (
        <Dialog
          title={title}
          onClose={link.reset}
          footer={<CopyButton text={address} label={t("复制链接", "Copy the link")} />}
        >
          <Input
            readOnly
            label={t("链接", "Link")}
            value={address}
            hint={t(
              "无需账号，14 天内有效。持有链接就能读写这位成员的周报，请私下发给本人。",
              "It needs no account and lasts 14 days. Whoever has it can read and write this member's reports, so send it only to them.",
            )}
          />
        </Dialog>
      )}
    </li>
  );
}

export function MemberStates({ day, members }: { day: Day; members: Member[] }) {
  const [t, team] = [useT(), useTeam()];
  const count = members.filter(({ state }) => state === "submitted" || state === "uploaded").length;
  return (
    <Panel
      title={t("提交情况", "Who has reported")}
      hint={
        members.length > 0 && t(`${members.length} 人中已收到 ${count} 份。`, `${count} of ${members.length} are in.`)
      }
      actions={count < members.length && <RemindButton day={day} />}
    >
      {members.length > 0 ? (
        <ul className="border-t text-sm">
          {members.map((member) => (
            <MemberRow key={member.id} {...member} day={day} />
          ))}
        </ul>
      ) : (
        <Empty title={t("名单里还没有要交周报的人", "Nobody on the roster owes a report")}>
          <Link className="link text-sm" href={`/t/${team.id}/settings/roster`}>
            {t("填写成员名单", "Fill in the roster")}
          </Link>
        </Empty>
      )}
    </Panel>
  );
}
