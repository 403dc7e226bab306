import { Paperclip } from "lucide-react";
import dynamic from "next/dynamic";
import { useState } from "react";
import { useControls } from "@/components/document/controls";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useT } from "@/components/ui/language";

const Material = dynamic(async () => (await import("./material")).Material, { ssr: false });

export function MaterialButton() {
  const [t, { focus }] = [useT(), useControls()];
  const [open, setOpen] = useState(false);
  const show = (source: string) => {
    setOpen(false);
    focus({ passage: { source, lines: [1, Number.MAX_SAFE_INTEGER] }, asked: true });
  };
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <Paperclip />
        <span className="max-sm:sr-only">{t("材料", "Sources")}</span>
      </Button>
      {open && (
        <Dialog wide title={t("材料", "Sources")} onClose={() => setOpen(false)}>
          <Material onOpen={show} />
        </Dialog>
      )}
    </>
  );
}
