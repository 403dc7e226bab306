"use client";

import { fromEvent } from "file-selector";
import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { useT } from "@/components/ui/language";
import { Spinner } from "@/components/ui/state";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Upload } from "@/lib/features/sources/upload";

interface Props {
  onFiles: (upload: Upload) => void;
  busy?: boolean;
  hint?: string;
}

/** Takes files or whole folders, dropped or chosen. Names keep their folders. */
export function DropArea({ onFiles, busy, hint }: Props) {
  const t = useT();
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [over, setOver] = useState(false);
  const ready = useHydrated() && !busy;
  async function take(event: { target: EventTarget }) {
    const taken = (await fromEvent(event)).filter((file) => file instanceof File);
    if (event.target instanceof HTMLInputElement) event.target.value = "";
    if (taken.length > 0)
      onFiles(taken.map((file) => ({ name: (file.path ?? file.name).replace(/^\.?\//, ""), file })));
  }
  return (
    <fieldset
      aria-label={t("添加文件", "Add files")}
      disabled={!ready}
      className={`grid justify-items-center gap-2 rounded-xl border border-dashed px-6 py-10 text-center transition ${over ? "border-accent bg-accent-wash" : "bg-wash"}`}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        void take(event);
      }}
    >
      <span className="text-muted">{busy ? <Spinner /> : <FileUp />}</span>
      <p className="font-semibold">
        {busy ? t("正在读取…", "Reading…") : t("把文件或整个文件夹拖到这里", "Drop files or a whole folder here")}
      </p>
      {hint && <p className="max-w-lg text-sm leading-6 text-muted">{hint}</p>}
      <div className="mt-1 flex gap-2">
        <Button onClick={() => files.current?.click()}>{t("选择文件", "Choose files")}</Button>
        <Button onClick={() => folder.current?.click()}>{t("选择文件夹", "Choose a folder")}</Button>
      </div>
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} {...{ webkitdirectory: "" }} />
    </fieldset>
  );
}
