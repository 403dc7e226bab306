import { withAside } from "@/lib/document/derive";
import { type Language, translator } from "@/lib/language/phrase";
import { KIND_WORDS, type ReportKind } from "./fields";
import { type Period, periodText } from "./weeks";

export function reportTitle(kind: ReportKind, author: string | null, period: Period, language: Language): string {
  const t = translator(language);
  const [zh, en] = KIND_WORDS[kind];
  return withAside(author ? t(`${author}的${zh}`, `${en}: ${author}`) : t(zh, en), periodText(period, t), t);
}
