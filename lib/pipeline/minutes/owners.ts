import type { Field } from "@/lib/document/items";
import { isNumberedSpeaker } from "@/lib/language/names";
import type { Finding } from "./finding";
import { unsureName } from "./flags";
import type { Meeting } from "./meeting";

/** Names as written become roster names. One that could be several people, or a mere label, is asked about. */
export function ownersOf(
  written: string[],
  { names, roster, input }: Meeting,
  field: Field = "owners",
): Pick<Finding, "owners" | "flags"> {
  const isSure = (name: string) => {
    const { length } = names.match(name);
    if (length > 0) return length === 1;
    return !isNumberedSpeaker(name) && (roster.length === 0 || Object.hasOwn(input.speakers, name));
  };
  return {
    owners: [...new Set(written.filter(isSure).map(names.spelled))],
    flags: written.filter((name) => !isSure(name)).map((name) => unsureName(name, names.match(name), field)),
  };
}
