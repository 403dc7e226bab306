import { type Field, type Flag, ITEM_FIELDS, type Item, wordsOf } from "@/lib/document/items";
import { hedgeIn } from "@/lib/language/marks";
import { soundsPrivate } from "@/lib/language/private";
import { STATUS_WORDS, type Status } from "@/lib/language/work";
import { holdsNumber, wordsSharedWith } from "../evidence";

export const VERBATIM: Flag = { code: "verbatim", reason: ["摘自原话，请核对", "Taken word for word; please check"] };

export const isVerbatim = ({ flags }: { flags: Flag[] }): boolean => flags.some(({ code }) => code === "verbatim");

export const SUGGESTED: Flag = {
  code: "suggested",
  field: "priority",
  reason: ["会上没有明说，是按语气判断的", "Nobody stated it; judged from the tone"],
};

export const PRIVATE: Flag = {
  code: "private",
  reason: [
    "可能含有批评、健康或家庭情况，确认前不会分享",
    "May hold criticism, or a health or family detail; not shared until reviewed",
  ],
};

export const unsupported = (words: string, field?: Field): Flag => ({
  code: "unsupported",
  field,
  reason: [`引用的原文里找不到“${words}”`, `"${words}" is not in the cited words`],
});

export const unsupportedFigure = (figure: number): Flag => ({ ...unsupported(String(figure)), figure });

export const UNCITED: Flag = {
  code: "unsupported",
  reason: ["没有找到对应的原文", "No words in the sources are cited"],
};

export const UNCHECKED: Flag = {
  code: "unsupported",
  reason: ["改写后模型没能核对这一条", "The model could not check this after rewriting it"],
};

export const UNRELATED: Flag = {
  code: "unsupported",
  reason: ["引用的原文似乎与这一条无关", "The cited words seem to be about something else"],
};

export const UNSURE_STATE: Flag = {
  code: "unsupported",
  field: "status",
  reason: [
    "没能从周报里读出这一项的状态，请对照周报",
    "Its state could not be made out from the report; please compare",
  ],
};

/** Merging can replace the words that were in doubt, or bring in a quote that bears them out. */
export function withoutStaleDoubts(item: Item): Item {
  const text = Object.values(item.fields).join("\n");
  const isQuoted = (holds: (quote: string) => unknown) => item.evidence.some(({ quote }) => holds(quote));
  const isStale = (flag: Flag) => {
    const { figure } = flag;
    if (figure === undefined) return flag === UNRELATED && isQuoted(wordsSharedWith(wordsOf(item)));
    return !holdsNumber(text, figure) || isQuoted((quote) => holdsNumber(quote, figure));
  };
  return { ...item, flags: item.flags.filter((flag) => !isStale(flag)) };
}

/** A reservation in the words that an item stands on. */
export function hedgesIn(lines: { words: string }[]): Flag[] {
  const hedge = hedgeIn(lines.map(({ words }) => words).join("\n"));
  return hedge ? [{ code: "hedge", reason: [`原话留有余地：“${hedge}”`, `Said with a reservation: "${hedge}"`] }] : [];
}

export function unsureName(written: string, candidates: string[], field: Field): Flag {
  const reason: Flag["reason"] =
    candidates.length > 0
      ? [`“${written}”可能是${candidates.join("或")}`, `"${written}" could be ${candidates.join(" or ")}`]
      : [`不确定“${written}”是哪位成员`, `It is not clear which member "${written}" is`];
  return { code: "unsureName", field, reason };
}

/** `reported` is null when no report speaks of the work. */
export function conflict(reported: Status | null, said: Status): Flag {
  const [zh, en] = STATUS_WORDS[said];
  const report = reported && STATUS_WORDS[reported];
  const reason: Flag["reason"] = report
    ? [`周报写${report[0]}，会上说${zh}`, `The report says "${report[1]}", the meeting "${en}"`]
    : [`周报里没有，会上说${zh}`, `No report covers it, and the meeting says "${en}"`];
  return { code: "conflict", field: "status", reason };
}

export const distinctFlags = (flags: Flag[]): Flag[] => [
  ...new Map(flags.map((flag) => [`${flag.field} ${flag.reason[1]}`, flag])).values(),
];

/** Feedback is only ever shown to its subject; everything else may be sent to a group. */
export function withPrivacyFlag(item: Item): Item {
  if (item.kind === "feedback") return item;
  const fields = ITEM_FIELDS[item.kind].filter((field) => soundsPrivate(item.fields[field] ?? ""));
  return { ...item, flags: distinctFlags([...item.flags, ...fields.map((field) => ({ ...PRIVATE, field }))]) };
}
