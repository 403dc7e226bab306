"use client";

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { IconButton } from "./button";
import { isComposing } from "./ime";
import { useT } from "./language";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons that stay in sight while the body scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open while it is rendered. */
export function Dialog({ title, onClose, wide, footer, children }: Props) {
  const t = useT();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-[#0006]" />
        <Radix.Content
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          className={`card fixed inset-x-3 top-[7vh] z-40 mx-auto flex max-h-[86vh] flex-col shadow-float outline-none ${wide ? "max-w-3xl" : "max-w-lg"}`}
        >
          <Radix.Title className="px-5 pt-4 pr-12 pb-1 font-semibold">{title}</Radix.Title>
          <div className="grid grid-cols-1 content-start gap-4 overflow-y-auto px-5 pt-2 pb-5">{children}</div>
          {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
          <IconButton label={t("关闭", "Close")} onClick={onClose} className="absolute top-4 right-4">
            <X />
          </IconButton>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
