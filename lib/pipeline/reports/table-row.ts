import { type Language, translator } from "@/lib/language/phrase";
import { FIELDS, type FieldLines, headingOf } from "./fields";
import { type Period, periodText } from "./weeks";

/** The text columns that a team's table must have. The first holds our key. */
export function columnsIn(language: Language): [key: string, ...rest: string[]] {
  const t = translator(language);
  return [t("记录键", "Key"), t("姓名", "Name"), t("周次", "Week"), ...FIELDS.map((field) => t(...headingOf(field)))];
}

/** A submitted report as one record: the same person and week always give the same key. */
export function tableRow(member: { id: string; name: string }, period: Period, lines: FieldLines, language: Language) {
  const columns = columnsIn(language);
  const texts = [
    `${period.to}:${member.id}`,
    member.name,
    periodText(period, translator(language)),
    ...FIELDS.map((field) => lines[field].join("\n")),
  ];
  return { keyColumn: columns[0], cells: Object.fromEntries(columns.map((name, at) => [name, texts[at] ?? ""])) };
}
