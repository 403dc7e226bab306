import type { RunContext } from "../../context";
import { finished, type ReportDraft } from "../draft";
import { type Material, recordsOf } from "../material";
import { asWritten, type Sorted, sortRecords } from "../sort";
import { reportTitle } from "../title";

function draftOf({ author, period, language }: Material, engine: string | null, lines: Sorted[]): ReportDraft {
  const head = {
    template: "personal",
    language,
    title: reportTitle("personal", author, period, language),
    engine,
  } as const;
  const entries = lines.map(({ field, ...line }) => ({ chapter: field, ...line }));
  return finished(head, [{ chapter: "name", text: author }, ...entries]);
}

/** From the member's tasks and notes, as they were written. */
export const prefilled = (material: Material): ReportDraft =>
  draftOf(material, null, recordsOf(material).map(asWritten));

export async function writePersonal(material: Material, { model, signal, show }: RunContext): Promise<ReportDraft> {
  const plain = prefilled(material);
  if (!model) return plain;
  // Should the model fail, the member can still finish this and submit it.
  show(plain);
  return draftOf(material, model.name, await sortRecords(recordsOf(material), { ...material, model, signal }));
}
