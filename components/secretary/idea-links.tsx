import { ButtonLink } from "@/components/ui/button";
import { ideaOfTask } from "@/lib/features/secretary/queries";
import { getT } from "@/lib/platform/language";
import { can, type Viewer } from "@/lib/platform/permissions";

/** On the page of an idea or of its subtask: what its owner needs to read, and for editors the way to the secretary. */
export async function IdeaLinks({ viewer, taskId }: { viewer: Viewer; taskId: string }) {
  const [t, idea] = await Promise.all([getT(), ideaOfTask(viewer.team.id, taskId)]);
  if (!idea) return null;
  const home = `/t/${viewer.team.id}`;
  return (
    <div className="-mt-4 flex flex-wrap gap-2 empty:hidden">
      {idea.dispatched && (
        <ButtonLink small href={`${home}/documents/${idea.prdId}`}>
          PRD
        </ButtonLink>
      )}
      {idea.parts.map(({ deliverableId, task: { title } }) => (
        <ButtonLink key={deliverableId} small href={`${home}/documents/${deliverableId}`} className="max-w-full">
          <span className="truncate">{t(`交付文档：${title}`, `Deliverable: ${title}`)}</span>
        </ButtonLink>
      ))}
      {can(viewer, "edit") && (
        <ButtonLink small href={`${home}/ideas/${idea.id}`}>
          {t("在秘书里打开", "Open in the secretary")}
        </ButtonLink>
      )}
    </div>
  );
}
