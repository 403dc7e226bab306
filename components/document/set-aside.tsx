import dynamic from "next/dynamic";
import { useState } from "react";
import { useT } from "@/components/ui/language";
import { useEditorState } from "./editor-context";

const SetAsideDialog = dynamic(() => import("./set-aside-dialog"), { ssr: false });

/** The link to the findings that were left out, and that nobody has restored. */
export function SetAside() {
  const [t, { items, setAside }] = [useT(), useEditorState(({ content }) => content)];
  const [open, setOpen] = useState(false);
  const findings = setAside
    .map((finding) => ({ ...finding, restoredId: `own-restored-${finding.item.id}` }))
    .filter(({ restoredId }) => !items.some(({ id }) => id === restoredId));
  if (findings.length === 0) return null;
  const title = t(`${findings.length} 条未采用`, `${findings.length} set aside`);
  return (
    <>
      {" · "}
      <button type="button" className="link" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && <SetAsideDialog title={title} findings={findings} onClose={() => setOpen(false)} />}
    </>
  );
}
