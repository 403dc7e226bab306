import { fold } from "@/lib/language/fold";
import { priorityIn, statusIn } from "@/lib/language/marks";
import { type Priority, STATUS_WORDS } from "@/lib/language/work";
import type { Piece, ReportEntry } from "../types";
import { REPORT_TITLE } from "./authors";
import { entryOf } from "./entry";
import { readsAsName } from "./headings";
import { namesWeek, type Section, saysNothing, sectionOf } from "./labels";
import { ASIDE, isHeading, narrowed } from "./lines";
import type { Node } from "./outline";
import { isSmallTalk, passagesOf } from "./prose";
import { announcedIn, isTarget, leaningOf } from "./signs";

/**
 * What put an item in its section: a usual label; one that the item gives cause to doubt; a guess at a heading or an
 * item; or the wording of a paragraph.
 */
type Basis = "label" | "doubt" | "guess" | "prose";

/** An item in its section, or a line that fits none. */
export type Finding = { author: string | undefined } & (
  | { section: Exclude<Section, "other">; entry: ReportEntry; basis: Basis }
  | { section: "other"; piece: Piece /** Whether it may hold work, a problem or a plan. */; matters: boolean }
);

interface Place {
  /** Null outside every section. */
  section: Section | null;
  /** From a heading such as `### P0`. */
  priority: Priority | null;
  /** The project, in a report that gives each its own sections. */
  project?: string;
  /** Whether the report has sections at all. */
  sectioned: boolean;
  /** Under a heading that is no usual label. */
  guessed?: boolean;
  /** The line of the section's label. */
  labelLine?: number;
}

const other = ({ author, piece }: Node, matters = false): Finding => ({ author, section: "other", piece, matters });
const descendantsOf = (node: Node): Node[] => node.children.flatMap((child) => [child, ...descendantsOf(child)]);

/** The lines under an item, as its notes. An empty box would be lost in plain words, so it is spelt out. */
function notesOf(node: Node): string[] {
  return node.children.flatMap((child) => {
    const below = notesOf(child);
    const chinese = /\p{Script=Han}/u.test(child.text);
    if (child.section)
      return below.length
        ? `${child.text.replace(/[:：]$/, "")}${chinese ? "：" : ": "}${below.join(chinese ? "；" : "; ")}`
        : [];
    const [zh, en] = STATUS_WORDS.not_done;
    const open = child.checked === false ? (chinese ? `（${zh}）` : ` (${en.toLowerCase()})`) : "";
    return saysNothing(child.text) ? below : [child.text + open, ...below];
  });
}

function entryFrom(node: Node, section: Section): ReportEntry {
  const below = descendantsOf(node);
  const pieces = [node, ...below].map(({ piece }) => piece).filter((piece, i, all) => piece.line !== all[i - 1]?.line);
  const entry = entryOf(node.text, notesOf(node), pieces, section === "next");
  if (node.checked) return { ...entry, status: "done" };
  if (node.checked === false) {
    const own = statusIn(node.text);
    return { ...entry, status: own && own !== "done" ? own : entry.status === "blocked" ? "blocked" : "in_progress" };
  }
  const boxes = below.flatMap(({ checked }) => checked ?? []);
  if (!boxes.length || statusIn(node.text)) return entry;
  return { ...entry, status: boxes.every(Boolean) ? "done" : "in_progress" };
}

/** A heading that the reader does not know looks just like an item, so such an item is never certain. */
function mayBeHeading(node: Node, place: Place): boolean {
  if (node.entry || node.piece.line === place.labelLine || isMarked(node) || statusIn(node.text)) return false;
  if (!node.style) return readsAsName(node.text.replace(/[:：].*/s, ""));
  return readsAsName(node.text) && node.children.some(({ section, text }) => !section && !/^.{2,4}[:：]/.test(text));
}

function basisOf(node: Node, place: Place, section: Section): Basis {
  if (place.guessed || (node.guessed && !node.entry)) return "guess";
  const leansAway =
    /work|done/.test(section) && !node.checked && !node.entry && (leaningOf(node.text) ?? "work") !== "work";
  const holdsGuess = [node, ...descendantsOf(node)].some(({ guessed }) => guessed);
  return leansAway || holdsGuess || mayBeHeading(node, place) ? "doubt" : "label";
}

function readItem(node: Node, place: Place, section: Exclude<Section, "other">): Finding[] {
  const entry = node.entry ?? entryFrom(node, section);
  const colon = /\p{Script=Han}/u.test(entry.title) ? "：" : ": ";
  const title =
    place.project && !entry.title.includes(place.project) ? place.project + colon + entry.title : entry.title;
  const found: Finding[] = [
    {
      author: node.author,
      section,
      basis: basisOf(node, place, section),
      entry: { ...entry, title, priority: entry.priority ?? place.priority },
    },
  ];
  // An item may carry its own 问题： and 下周：, which count in those sections as well.
  const carried = node.children.filter(
    (child) =>
      child.section !== section &&
      (child.section === "next" || (child.section === "problems" && entry.status !== "done")),
  );
  return [...found, ...carried.flatMap((child) => readNode(child, place))];
}

/** A project's name or a priority over items that each stand alone, as against one item with its sub-points. */
function isGroup(node: Node): boolean {
  if (!node.children.length || node.checked !== undefined) return false;
  if (
    /^[^\p{L}]*(?:p[0-4]|[高中低]优先级)[^\p{L}]*(?:任务|事项|项目|工作|tasks?|items?)?[^\p{L}]*$/u.test(
      fold(node.text.slice(0, 40)),
    )
  )
    return true;
  if (/(?:以下|如下|following).{0,8}$/.test(node.text) || node.children.some(({ entry }) => entry)) return true;
  if (priorityIn(node.text) || statusIn(node.text)) return false;
  const items = node.children.filter(
    ({ text, section }) => !section && !/^[^:：]{1,8}[:：]/.test(text.replace(/^p\d/i, "")),
  );
  if (items.some(({ text }) => text.length > 4 && priorityIn(text))) return true;
  return (
    (isHeading(node) || !node.style) &&
    items.filter(({ text, checked }) => checked !== undefined || statusIn(text)).length > 1
  );
}

function readProse(node: Node, place: Place): Finding[] {
  return passagesOf(node.text).map(({ section: cued, text }) => {
    const piece = narrowed(node.piece, text);
    if (cued === "other") return other({ ...node, piece });
    // Under a heading of unknown meaning, a sentence with no sign of its own could be anything.
    const isVague = place.guessed ? !leaningOf(text) : text.length < 9 && !statusIn(text);
    if (cued === "work" && isVague && !priorityIn(text)) return other({ ...node, piece }, true);
    const section = cued === "work" && !namesWeek(text.slice(0, 12)) ? (leaningOf(text) ?? cued) : cued;
    return { author: node.author, section, basis: "prose", entry: entryOf(text, [], [piece], section === "next") };
  });
}

/** An item that no known heading places goes by its own wording. */
const readBySigns = (node: Node, place: Place): Finding[] =>
  readItem(node, { ...place, guessed: true }, (!node.checked && leaningOf(node.text)) || "work");

/** Such as 部门：平台组. */
const isField = ({ text, style }: Node): boolean => !style && /^[^:：]{2,4}[:：][^。，]{0,24}$/.test(text);
const isMarked = ({ text, checked }: Node): boolean => checked !== undefined || Boolean(priorityIn(text));
const DETAILS =
  /^(?:日期|时间|周期|部门|岗位|职位|小组|团队|主题|收件人|date|team|subject|to)[:：]|^[\d\s年月日号第周~～./–—-]+$/i;

function readOutside(node: Node, place: Place): Finding[] {
  const isTitle = REPORT_TITLE.test(node.text) && node.text.length < 60 && !/[。，]/.test(node.text);
  // An item in bold is still an item: **[P0] 导出：已完成**.
  if (isHeading(node) && isMarked(node) && statusIn(node.text.split(/[:：]/)[1] ?? "")) return readBySigns(node, place);
  const section = node.children.length && !isTitle && (isHeading(node) || !node.style) ? sectionOf(node.text) : null;
  if (section && (place.sectioned || isHeading(node) || /[:：]$/.test(node.text)))
    return [
      ...(section === "other" ? [other(node)] : []),
      ...readNodes(node.children, { ...place, section, guessed: true }),
    ];
  if (node.entry) return node.entry.status ? readItem(node, place, "work") : readBySigns(node, place);
  const goesOn = !node.style && node.children.some(({ indent, style }) => indent > node.indent && !style);
  if (isMarked(node) && !isTitle && !isHeading(node) && (place.sectioned || goesOn)) return readBySigns(node, place);
  if (!isTitle && node.children.some(({ inline, text }) => inline && namesWeek(text)) && node.style.length > 1) {
    const { title, priority } = entryOf(node.text, [], []);
    return [other(node), ...readNodes(node.children, { ...place, project: title, priority })];
  }
  if (isTitle || DETAILS.test(node.text)) return [other(node), ...readNodes(node.children, place)];
  if (isHeading(node) || node.guessed) {
    const matters = isMarked(node) || (!node.children.length && node.piece.line > 1);
    // A file's title says nothing of what stands under it.
    return [other(node, matters), ...readNodes(node.children, { ...place, guessed: node.piece.line > 1 })];
  }
  if ((place.sectioned && !place.guessed) || (isField(node) && !isMarked(node)))
    return [other(node, true), ...readNodes(node.children, place)];
  return node.style ? readBySigns(node, place) : [...readProse(node, place), ...readNodes(node.children, place)];
}

function readNode(node: Node, place: Place): Finding[] {
  if (node.entry && node.section && node.section !== "other") {
    return readItem(node, place, node.section === "work" && place.section === "done" ? "done" : node.section);
  }
  if (node.section && !node.entry) {
    // 下周计划 may be divided into 工作 and 学习 without becoming this week's.
    const keeps =
      place.section === "next" && node.section !== "problems" && !namesWeek(node.text) && node.section !== "other";
    const guessed = node.guessed || (keeps && place.guessed);
    const below = readNodes(node.children, {
      ...place,
      section: keeps ? "next" : node.section,
      guessed,
      labelLine: node.piece.line,
    });
    return node.guessed ? [other(node, true), ...below] : below;
  }
  if (saysNothing(node.text)) return readNodes(node.children, place);
  if (node.style === ASIDE || isSmallTalk(node.text))
    return [other(node, node.guessed), ...readNodes(node.children, place)];
  if (/^p\.?s\b/i.test(node.text)) return [other(node, true), ...readNodes(node.children, place)];
  if (place.section === "other") {
    if (node.entry?.priority && node.entry.status) return readBySigns(node, place);
    const hasSigns = /next|problems/.test(leaningOf(node.text) ?? "") || Boolean(statusIn(node.text));
    const matters = isMarked(node) || (!node.entry && hasSigns);
    return [other(node, matters), ...readNodes(node.children, place)];
  }
  if (!place.section) return readOutside(node, place);
  if (isGroup(node)) {
    const priority = priorityIn(node.text) ?? place.priority;
    return [other(node, !priorityIn(node.text)), ...readNodes(node.children, { ...place, priority })];
  }
  if (!/work|done|summary/.test(place.section) || node.checked || statusIn(node.text))
    return readItem(node, place, place.section);
  if (!node.entry && (node.guessed || announcedIn(node.text))) return readBySigns(node, place);
  // A heading that says finished does not finish what is still a target.
  return readItem(node, place, place.section === "done" && isTarget(node.text) ? "work" : place.section);
}

const readNodes = (nodes: Node[], place: Place): Finding[] => nodes.flatMap((node) => readNode(node, place));

/** After plans that all have priorities, a paragraph that has none is a postscript. */
function withoutPostscript(findings: Finding[], all: Node[]): Finding[] {
  const [before, last] = findings.slice(-2).map((one) => (one.section === "next" ? one.entry : undefined));
  const [piece] = last?.pieces ?? [];
  if (!piece || last?.priority || !before?.priority || announcedIn(piece.text) === "next") return findings;
  const node = all.find((one) => one.piece === piece);
  const standsApart = node && !node.style && piece.line > (before.pieces.at(-1)?.line ?? 0) + 1;
  return standsApart ? findings.with(-1, other(node, true)) : findings;
}

/** Everything in an outline, each in its section. */
export function findingsIn(outline: Node[]): Finding[] {
  const all = outline.flatMap((node) => [node, ...descendantsOf(node)]);
  const sectionOfNode = (node: Node) =>
    node.section ?? (isHeading(node) && !REPORT_TITLE.test(node.text) ? sectionOf(node.text) : null);
  const sectioned = all.some((node) => !node.entry && /work|done|doing|summary/.test(sectionOfNode(node) ?? ""));
  return withoutPostscript(readNodes(outline, { section: null, priority: null, sectioned }), all);
}
