// Lengths are in twentieths of a point, and type sizes in half points.
import type { ILevelsOptions, INumberingOptions, IStylesOptions } from "docx";
import type { Language } from "@/lib/language/phrase";

const A4 = { width: 11906, height: 16838 };
const MARGIN = 1200;
export const PAGE = { size: A4, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } };
export const TEXT_WIDTH = A4.width - 2 * MARGIN;

const line = { style: "single", size: 4, color: "D0D4DA" } as const;
export const BORDERS = {
  top: line,
  bottom: line,
  left: line,
  right: line,
  insideHorizontal: line,
  insideVertical: line,
};
export const CELL_MARGINS = { top: 50, bottom: 50, left: 100, right: 100 };

const INK = "1F2329";

const heading = (level: number, size: number, before: number, after: number) => ({
  run: { size, bold: true, color: INK },
  paragraph: { keepNext: true, outlineLevel: level - 1, spacing: { before, after } },
});

export const stylesFor = (language: Language): IStylesOptions => ({
  default: {
    document: {
      run: {
        font: { ascii: "Calibri", hAnsi: "Calibri", eastAsia: "Microsoft YaHei" },
        size: 21,
        color: INK,
        language: { value: "en-US", eastAsia: language === "zh" ? "zh-CN" : undefined },
      },
    },
    heading1: heading(1, 36, 0, 200),
    heading2: heading(2, 28, 320, 100),
    heading3: heading(3, 24, 280, 100),
    heading4: heading(4, 22, 240, 40),
  },
  paragraphStyles: [
    { id: "Body", name: "Body", paragraph: { spacing: { before: 80, after: 40 } } },
    // An exact line height keeps Latin and Chinese cells on one baseline.
    { id: "Cell", name: "Cell", run: { size: 19 }, paragraph: { spacing: { line: 290, lineRule: "exact" } } },
    { id: "UrgentCell", name: "Urgent cell", basedOn: "Cell", run: { bold: true, color: "C62828" } },
  ],
});

const listStyle = (reference: string, format: ILevelsOptions["format"], text: string) => ({
  reference,
  levels: [{ level: 0, format, text, style: { paragraph: { indent: { left: 480, hanging: 340 } } } }],
});

export const NUMBERING: INumberingOptions = {
  config: [
    listStyle("bullet", "bullet", "•"),
    listStyle("done", "bullet", "✓"),
    listStyle("check", "bullet", "☐"),
    listStyle("number", "decimal", "%1."),
  ],
};
