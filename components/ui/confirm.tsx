"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { useT } from "./language";
import { Notice } from "./state";

interface Props {
  title: string;
  /** The button's words. */
  verb: string;
  danger?: boolean;
  disabled?: boolean;
  problem?: string | null;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that is hard to undo. Open while it is rendered. */
export function Confirm({ title, verb, danger, disabled, problem, onConfirm, onClose, children }: Props) {
  const t = useT();
  const footer = (
    <>
      <Button onClick={onClose}>{t("取消", "Cancel")}</Button>
      <Button look={danger ? "danger" : "primary"} disabled={disabled} onClick={onConfirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <div className="grid gap-3 text-sm leading-6">{children}</div>
      {problem && <Notice tint="bad">{problem}</Notice>}
    </Dialog>
  );
}
