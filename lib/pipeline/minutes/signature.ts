import type { NameResolver } from "@/lib/language/names";
import type { Report, Source } from "@/lib/sources/types";

const EDGE_LINES = 3;
const LONGEST_LINE = 40;
const ADDRESSED = /(?:[给致呈]|汇报对象|收件人|抄送|导师|主管|\b(?:to|for|cc|hi|hello|dear))[\s_:：@-]*$/i;
const GREETED = /^.{0,3}好|^\s*[:：,，]\s*$/;

/** The members that a title or a signature names, other than those it is addressed to. */
const signersOf = (words: string, names: NameResolver): string[] =>
  names
    .mentions(words)
    .filter(
      ({ index, written }) =>
        !ADDRESSED.test(words.slice(0, index)) && !GREETED.test(words.slice(index + written.length)),
    )
    .flatMap((mention) => mention.names);

/** The member whose name opens a report, as in "林岚 / 后端". */
export function headerOf({ text }: Source, names: NameResolver): string | null {
  const line = (text.trim().split("\n", 1)[0] ?? "").replace(/^\P{L}+/u, "").trim();
  const [signer, rival] = line.length <= LONGEST_LINE ? signersOf(line, names) : [];
  return signer && !rival && line.startsWith(signer) && /^(?:$|[^\p{L},，:：])/u.test(line.slice(signer.length))
    ? signer
    : null;
}

/** The member who opens with "我是后端的林岚", or who follows the name `known` with their own: "Tina（林岚）". */
export function introducedIn({ text, name: path }: Source, known: string | null, names: NameResolver): string | null {
  const opening = text.trim().slice(0, LONGEST_LINE);
  const isOwn = ({ index, written }: { index: number; written: string }) => {
    const [before, after] = [opening.slice(0, index), opening.slice(index + written.length)];
    if (known) return path.includes(known) && [`${known}（`, `${known}(`].includes(before) && /^[)）]/.test(after);
    return /我(?:叫|是(?:[^，。\n]{1,10}的)?)$/.test(before) && /^(?:$|[，。,.！!\n])/.test(after);
  };
  const [name, rival] = names.mentions(opening).find(isOwn)?.names ?? [];
  return (!rival && name) || null;
}

/** The one member whom a report's file name and its first and last lines name. A name within an item signs nothing. */
export function signerOf({ done, doing, problems, next }: Report, source: Source, names: NameResolver): string | null {
  const inItems = new Set([done, doing, problems, next].flat().flatMap(({ pieces }) => pieces.map(({ line }) => line)));
  const lines = source.text.split("\n").flatMap((text, i) => (text.trim() ? { line: i + 1, text: text.trim() } : []));
  const edges = [...lines.slice(0, EDGE_LINES), ...lines.slice(-EDGE_LINES)]
    .filter(({ line, text }) => !inItems.has(line) && text.length <= LONGEST_LINE && !/[。，]|感?谢|thank/i.test(text))
    .map(({ text }) => text);
  const steps = source.name.split("/").map((step) => step.replaceAll("_", " "));
  const [inText = [], inName = []] = [edges, steps].map((texts) => [
    ...new Set(texts.flatMap((text) => signersOf(text, names))),
  ]);
  const inBoth = inText.filter((name) => inName.includes(name));
  return [inBoth, inName, inText].find((signers) => signers.length === 1)?.[0] ?? null;
}
