import { type ComponentProps, useEffect, useState } from "react";

const PAUSE_MS = 120;

/** What a search box holds once typing pauses, and never the letters of an open input method. Spread `box` on it. */
export function useTyped() {
  const [[text, setText], [settled, setSettled]] = [useState(""), useState("")];
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const box: ComponentProps<"input"> = {
    autoComplete: "off",
    onInput: ({ nativeEvent, currentTarget }) => nativeEvent.isComposing || setText(currentTarget.value.trim()),
    onCompositionEnd: ({ currentTarget }) => setText(currentTarget.value.trim()),
  };
  return { text, settled, box };
}
