import type { NameResolver } from "@/lib/language/names";
import type { Report, Source } from "@/lib/sources/types";

const EDGE_LINES = 3;
const LONGEST_LINE = 40;
const ADDRESSED = /(?:[给致呈]|汇报对象|收件人|抄送|导师|主管|\b(?:to|for|cc|hi|hello|dear))[\s_:：@-]*$/i;
const GREETED = /^.{0,3}好|^\s*[:：,，]\s*$/;
const INTRODUCED = /我(?:叫|是(?:[^，。]{1,10}的)?)$|^[a-z ]+[(（]$/i;
const STANDS_ALONE = /^(?:$|[^\p{L},，:：])/u;

/** The members that a title or a signature names, other than those it is addressed to. */
const signersOf = (words: string, names: NameResolver): string[] =>
  names
    .mentions(words)
    .filter(
      ({ index, written }) =>
        !ADDRESSED.test(words.slice(0, index)) && !GREETED.test(words.slice(index + written.length)),
    )
    .flatMap((mention) => mention.names);

/** The member whose name opens a report, as in "林岚 / 后端", or who opens it with "我是后端的林岚". */
export function headerOf({ text }: Source, names: NameResolver): string | null {
  const opening = (text.trim().split("\n", 1)[0] ?? "").replace(/^\P{L}+/u, "").slice(0, LONGEST_LINE);
  const [signer, rival] = signersOf(opening, names);
  if (!signer || rival || !opening.includes(signer)) return null;
  const [before = "", after = ""] = opening.split(signer);
  return (before ? INTRODUCED.test(before) && !/^\p{L}/u.test(after) : STANDS_ALONE.test(after)) ? signer : null;
}

/** The members whom a report's file name and its first and last lines name. A name within an item signs nothing. */
export function signersIn({ done, doing, problems, next }: Report, source: Source, names: NameResolver) {
  const inItems = new Set([done, doing, problems, next].flat().flatMap(({ pieces }) => pieces.map(({ line }) => line)));
  const lines = source.text.split("\n").flatMap((text, i) => (text.trim() ? { line: i + 1, text: text.trim() } : []));
  const edges = [...lines.slice(0, EDGE_LINES), ...lines.slice(-EDGE_LINES)]
    .filter(({ line, text }) => !inItems.has(line) && text.length <= LONGEST_LINE && !/[。，]|感?谢|thank/i.test(text))
    .map(({ text }) => text);
  const steps = source.name.split("/").map((step) => step.replaceAll("_", " "));
  const [inText = [], inName = []] = [edges, steps].map((texts) => [
    ...new Set(texts.flatMap((text) => signersOf(text, names))),
  ]);
  return { inText, inName, inBoth: inText.filter((name) => inName.includes(name)) };
}
