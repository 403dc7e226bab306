import type { Metadata } from "next";
import { OwnTaskCard } from "@/components/owner/own-task-card";
import { Doorway } from "@/components/ui/page";
import { Empty } from "@/components/ui/state";
import { ownTasks } from "@/lib/features/owner/tasks";
import { getT } from "@/lib/platform/language";

/** The address is the credential. */
export const metadata: Metadata = { robots: { index: false }, referrer: "same-origin" };

export default async function OwnTasksPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const [t, own] = await Promise.all([getT(), ownTasks(token)]);
  if (!own)
    return (
      <Doorway
        title={t("链接已失效", "This link has expired")}
        hint={t("请使用最新一封任务邮件里的链接。", "Use the link in your latest task mail.")}
      />
    );
  return (
    <main className="mx-auto grid max-w-2xl grid-cols-1 gap-4 px-4 pt-10 pb-24">
      <header className="mb-2">
        <h1 className="text-2xl leading-9 font-semibold">{t(`${own.name}的任务`, `${own.name}'s tasks`)}</h1>
        <p className="text-sm leading-6 text-muted">
          {own.team} · {t("这个链接只属于你，请不要转发。", "This link is yours alone. Please don't forward it.")}
        </p>
      </header>
      {own.tasks.length === 0 && <Empty title={t("你没有进行中的任务", "You have no open tasks")} />}
      {own.tasks.map((task) => (
        <OwnTaskCard key={task.id} token={token} task={task} />
      ))}
    </main>
  );
}
