import { useRouter } from "next/navigation";
import { type KeyboardEvent, useId, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { isComposing } from "@/components/ui/ime";
import { useT } from "@/components/ui/language";
import { Notice } from "@/components/ui/state";
import { useTeam } from "@/components/ui/team";
import { useLoad } from "@/components/ui/use-action";
import { useTyped } from "@/components/ui/use-typed";
import { searchAction } from "@/lib/features/search/actions";
import { AnswerView, useAsk } from "./answer";
import { askOption, type Option, passageOption, placeOptions, taskOption } from "./options";

export default function CommandMenu({ onClose }: { onClose: () => void }) {
  const [t, team, router, listId] = [useT(), useTeam(), useRouter(), useId()];
  const [{ text, settled, box }, ask, [openedAt]] = [useTyped(), useAsk(), useState(Date.now)];
  const { data, problem, isPlaceholderData } = useLoad("search", searchAction, { query: settled }, openedAt);
  const answering = text !== "" && ask.question === text;
  const results = data && !isPlaceholderData && settled === text ? data : null;
  const found = [
    ...(data?.tasks ?? []).map((task) => taskOption(task, data?.words ?? [], t)),
    ...(data?.passages ?? []).map((passage) => passageOption(passage, data?.words ?? [], t)),
  ];
  const cited = (ask.answer?.passages ?? []).map((passage) => passageOption(passage, null, t));
  const searched = text ? [askOption(text, t), ...found] : placeOptions(team.role !== "member", t);
  const options = answering ? cited : searched;

  // Enter opens the first match, and asks when there is none.
  const [moved, setMoved] = useState({ text, answering, to: -1 });
  const first = text && !answering && found.length > 0 ? 1 : 0;
  const active = moved.text === text && moved.answering === answering && moved.to >= 0 ? moved.to : first;

  function run(option: Option | undefined) {
    if (!option) return;
    if (option.path === undefined) return ask.start(text);
    router.push(`/t/${team.id}${option.path}`);
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const to = (active + step + options.length) % options.length;
      setMoved({ text, answering, to });
      document.getElementById(`${listId}-${to}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key !== "Enter") return;
    else if (text && (event.ctrlKey || event.metaKey)) ask.start(text);
    else if (results || !text || answering || active === 0) run(options[active]);
    event.preventDefault();
  }

  const label = t("搜索纪要、任务和原文，或直接提问", "Search minutes, tasks and sources, or ask a question");
  return (
    <Dialog wide title={t("搜索", "Search")} onClose={onClose}>
      <input
        role="combobox"
        aria-label={label}
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={options[active] && `${listId}-${active}`}
        placeholder={label}
        maxLength={300}
        className="control sticky top-0 z-10 text-base"
        onKeyDown={onKeyDown}
        {...box}
      />
      {problem && <Notice tint="bad">{problem}</Notice>}
      {answering && <AnswerView {...ask} />}
      <div
        id={listId}
        role="listbox"
        aria-label={t("结果", "Results")}
        className="-mx-2 -mt-1 text-sm leading-6 empty:hidden"
      >
        {options.map((option, at) => (
          <button
            key={option.key}
            id={`${listId}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            className="block w-full scroll-mt-12 rounded-lg px-2 py-1.5 text-left hover:bg-wash aria-selected:bg-hover"
            onClick={() => run(option)}
          >
            {option.look}
          </button>
        ))}
      </div>
      {text && !answering && results && found.length === 0 && (
        <p className="text-sm text-muted">{t("没有包含这些字的内容。", "Nothing has these words.")}</p>
      )}
    </Dialog>
  );
}
