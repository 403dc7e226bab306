"use client";

import { useEffect, useState } from "react";

const SHOWN_MS = 5000;
const toasts = new EventTarget();

export const toast = (text: string) => toasts.dispatchEvent(new CustomEvent("toast", { detail: text }));

export function Toaster() {
  const [text, setText] = useState("");
  useEffect(() => {
    let timer: number;
    const show = (event: Event) => {
      setText((event as CustomEvent<string>).detail);
      clearTimeout(timer);
      timer = window.setTimeout(() => setText(""), SHOWN_MS);
    };
    toasts.addEventListener("toast", show);
    return () => toasts.removeEventListener("toast", show);
  }, []);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-6 z-[60] flex justify-center print:hidden"
    >
      {text && <p className="max-w-lg rounded-lg bg-ink px-4 py-2 text-sm text-page shadow-float">{text}</p>}
    </div>
  );
}
