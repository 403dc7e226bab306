import { extractText, getDocumentProxy } from "unpdf";
import { refuse } from "../refusals";

/** Fonts share one glyph between a character and its radical. NFKC restores most; these it misses or makes Traditional. */
const RADICALS =
  "⼾户⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟⺟母";

function restore(lookAlike: string): string {
  const at = RADICALS.indexOf(lookAlike);
  return at < 0 ? lookAlike.normalize("NFKC") : RADICALS.charAt(at + 1);
}

/** A scan may still carry a page number or a scanner's watermark on each page. */
const isScan = (pages: string[]): boolean =>
  pages.every(
    (page) =>
      !/\p{L}/u.test(page.replace(/扫描全能王\s*(创建)?|(scanned (with|by) )?camscanner|[第共页]|page|of/gi, "")),
  );

export async function pdfText(bytes: Uint8Array): Promise<string> {
  // The parser takes over the array that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: unknown) => {
    throw error instanceof Error && error.name === "PasswordException" ? refuse("locked") : error;
  });
  try {
    const { text: pages } = await extractText(pdf);
    if (isScan(pages)) throw refuse("scanned");
    return pages.join("\n").replace(/[\u2e80-\u2fdf\ufb00-\ufb06]/g, restore);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
