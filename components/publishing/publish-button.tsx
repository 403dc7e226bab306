"use client";

import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useEditorState } from "@/components/document/editor-context";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";

const PublishDialog = dynamic(() => import("./publish-dialog"), { ssr: false });

/** An address that ends in `?publish` opens the dialog of a draft at once. */
export function PublishButton() {
  const [t, asked] = [useT(), useSearchParams().has("publish")];
  const published = useEditorState(({ snapshot }) => snapshot.published !== null);
  const running = useEditorState(({ snapshot }) => snapshot.run?.state === "running");
  const [open, setOpen] = useState(asked && !published);
  return (
    <>
      <Button small look={published ? "plain" : "primary"} disabled={running} onClick={() => setOpen(true)}>
        {published ? t("重新发布", "Publish again") : t("发布", "Publish")}
      </Button>
      {open && <PublishDialog onClose={() => setOpen(false)} />}
    </>
  );
}
