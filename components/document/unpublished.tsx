import { useMemo } from "react";
import { useT } from "@/components/ui/language";
import { Badge } from "@/components/ui/state";
import { useLoad } from "@/components/ui/use-action";
import { hasChanged } from "@/lib/document/difference";
import { applyEdits } from "@/lib/document/edits";
import { readVersionAction } from "@/lib/features/documents/actions";
import { useEditorState } from "./editor-context";

/** Says when what is saved differs from the version that members see. */
export function Unpublished({ number }: { number: number }) {
  const t = useT();
  const { id, draft, draftRevision, edits } = useEditorState(({ snapshot }) => snapshot);
  // Renaming a member rewrites the versions with the draft.
  const { data, isPlaceholderData } = useLoad("version", readVersionAction, { id, number }, draftRevision);
  const differs = useMemo(() => data && hasChanged(data, applyEdits(draft, edits)), [data, draft, edits]);
  return differs && !isPlaceholderData && <Badge tint="warn">{t("有修改未发布", "Changes not published")}</Badge>;
}
