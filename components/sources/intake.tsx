"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Form, Textarea } from "@/components/ui/form";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { Tabs } from "@/components/ui/tabs";
import { phraseOf } from "@/components/ui/use-action";
import type { Refused } from "@/lib/features/sources/mutations";
import type { Upload } from "@/lib/features/sources/upload";
import { LIMITS, pastLimit } from "@/lib/sources/limits";
import { DropArea } from "./drop-area";

interface Props {
  /** Gives what the server refused. `tooLarge` holds what was never sent. */
  send: (upload: Upload, tooLarge: Refused[]) => Promise<Refused[]>;
  /** Refusals to show from the start. */
  refused?: Refused[];
}

/** Refuses what is past a limit before it is uploaded. */
function sift(upload: Upload): { fits: Upload; tooLarge: Refused[] } {
  const [fits, tooLarge]: [Upload, Refused[]] = [[], []];
  let total = 0;
  for (const entry of upload) {
    const { size } = entry.file;
    const limit = size > LIMITS.fileBytes ? "fileBytes" : total + size > LIMITS.unpackedBytes ? "unpackedBytes" : null;
    if (limit) tooLarge.push({ name: entry.name, cause: pastLimit(limit).phrase });
    else fits.push(entry);
    total += limit ? 0 : size;
  }
  return { fits, tooLarge };
}

/** Files or pasted text, and why any was refused. Pasted text stays until it is taken. */
export function Intake({ send, refused: first = [] }: Props) {
  const t = useT();
  const [tab, setTab] = useState<"files" | "paste">("files");
  const [refused, setRefused] = useState(first);
  const [text, setText] = useState("");
  const [busy, setBusy] = useState(false);
  async function submit(upload: Upload): Promise<boolean> {
    const { fits, tooLarge } = sift(upload);
    setBusy(true);
    const rest = await send(fits, tooLarge).catch((error): Refused[] => [{ name: "", cause: phraseOf(error) }]);
    setBusy(false);
    setRefused([...tooLarge, ...rest]);
    return tooLarge.length + rest.length === 0;
  }
  const paste = async () =>
    (await submit([{ name: t("粘贴的文字.txt", "Pasted text.txt"), file: new Blob([text]) }])) && setText("");
  return (
    <div className="grid grid-cols-1 gap-4">
      <Tabs
        value={tab}
        onChange={setTab}
        tabs={[
          ["files", t("上传文件", "Upload files")],
          ["paste", t("粘贴文字", "Paste text")],
        ]}
      />
      {tab === "files" ? (
        <DropArea
          busy={busy}
          onFiles={submit}
          hint={t(
            "支持 txt、md、docx、pdf、xlsx、vtt、srt、json、zip，单个文件不超过 20 MB。",
            "txt, md, docx, pdf, xlsx, vtt, srt, json and zip, up to 20 MB each.",
          )}
        />
      ) : (
        <Form onSubmit={paste}>
          <Textarea
            label={t("群聊、转写或会议笔记", "A chat, a transcript or notes")}
            rows={12}
            required
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" look="primary" disabled={busy} className="justify-self-start">
            {t("添加", "Add")}
          </Button>
        </Form>
      )}
      {refused.map(({ name, cause }) => (
        <Notice key={name} tint="bad">
          {name && <b className="font-semibold">{name + t("：", ": ")}</b>}
          {t(...cause)}
        </Notice>
      ))}
    </div>
  );
}
