import { type Translate, translator } from "@/lib/language/phrase";
import { itemsIn, itemsOf, priorityOf, tasksOf, titleOf } from "../derive";
import type { Content } from "../draft";
import type { Item, ItemKind } from "../items";
import { TEMPLATES } from "../templates";
import type { Section } from "../templates/section";
import { type Block, heading, list, under } from "./block";
import { type Place, WRITERS } from "./item-blocks";
import { taskLine } from "./wording";

/** Prose keeps its order. Any other kind is gathered where it first appears, so that a table is never split. */
const PROSE: ItemKind[] = ["paragraph", "entry"];

function runsOf(items: Item[]): { kind: ItemKind; items: Item[] }[] {
  const runs: { kind: ItemKind; items: Item[] }[] = [];
  for (const item of items) {
    const run = (PROSE.includes(item.kind) ? runs.slice(-1) : runs).find(({ kind }) => kind === item.kind);
    if (run) run.items.push(item);
    else runs.push({ kind: item.kind, items: [item] });
  }
  // The line about last week opens its chapter: at the end it would read as part of the last problem.
  return runs.sort((a, b) => Number(b.kind === "pastProblem") - Number(a.kind === "pastProblem"));
}

function chapterBlocks({ id, holds }: Pick<Section, "id" | "holds">, place: Place): Block[] {
  const runs = runsOf(itemsIn(place.content, id));
  if (holds && !runs.some(({ kind }) => kind === holds)) runs.push({ kind: holds, items: [] });
  return runs.flatMap(({ kind, items }) => WRITERS[kind](items, place));
}

function focusBlocks(content: Content, t: Translate): Block[] {
  const lines = tasksOf(content).flatMap((task) => (priorityOf(task) === "P0" ? taskLine(task, t) : []));
  return list("number", lines);
}

function withLabel(label: string, blocks: Block[]): Block[] {
  const [first, ...rest] = blocks;
  const takesLabel = (first?.type === "paragraph" || first?.type === "list") && !first.label;
  return takesLabel ? [{ ...first, label }, ...rest] : under({ type: "paragraph", label, text: "" }, blocks);
}

const depthOf = ({ level }: Section): number => (level === "label" ? 4 : level);

/** Each section with those nested under it. One that has nothing to say leaves no heading. */
function sectionBlocks(sections: Section[], content: Content, t: Translate): Block[] {
  const [section, ...later] = sections;
  if (!section) return [];
  const next = later.findIndex((other) => depthOf(other) <= depthOf(section));
  const nested = later.splice(0, next < 0 ? later.length : next);
  const { id, level } = section;
  const body = [
    ...(id === "focus" ? focusBlocks(content, t) : []),
    ...chapterBlocks(section, { content, t, level: level === 2 ? 3 : 4, runIn: level === "label" }),
    ...sectionBlocks(nested, content, t),
  ];
  const title = t(...section.heading);
  const blocks = level === "label" ? withLabel(title, body) : under(heading(level, title), body);
  return [...blocks, ...sectionBlocks(later, content, t)];
}

/** The title, the template's sections, then people's own chapters. */
export function blocksOf(content: Content): Block[] {
  const t = translator(content.language);
  const own = itemsOf(content, "heading").flatMap(({ id, fields: { title } }) => [
    ...(title ? [heading(2, title)] : []),
    ...chapterBlocks({ id }, { content, t, level: 3, runIn: false }),
  ]);
  return [heading(1, titleOf(content)), ...sectionBlocks(TEMPLATES[content.template], content, t), ...own];
}
