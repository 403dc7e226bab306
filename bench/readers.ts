import { readSource } from "@/lib/sources/read";
import { textFile } from "@/lib/sources/sample-files";

const NAMES = ["童越", "柯蓝", "Ida Voss"];
const WORDS = "东仓的货架这周要重新编号，盘点结果周五之前发出来。";
const clock = (i: number) => new Date(i * 1000).toISOString().slice(11, 19);

const SHAPES: Record<string, (name: string, i: number) => string> = {
  "transcript, a line a turn": (name, i) => `${name}(${clock(i)}): ${WORDS}\n\n`,
  "transcript, names only": (name) => `${name}: ${WORDS}\n`,
  captions: (name, i) => `${i}\n${clock(i)},000 --> ${clock(i + 1)},000\n${name}: ${WORDS}\n\n`,
  chat: (name, i) => `${name}\n2027年01月11日 ${clock(i)}\n${i % 5 ? WORDS : "[图片]"}\n\n`,
  notes: () => `- ${WORDS}\n`,
  "one line": () => "然后东仓的货架这周要重新编号",
};

async function millisecondsFor(write: (name: string, i: number) => string, characters: number): Promise<number> {
  let text = "";
  for (let i = 0; text.length < characters; i++) text += write(NAMES[i % NAMES.length] ?? "", i);
  const file = textFile(text.slice(0, characters));
  const times: number[] = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await readSource(file);
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[1] ?? 0);
}

/** From UTF-8 bytes to a source, the median of three runs. */
export async function benchReaders(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const [shape, write] of Object.entries(SHAPES)) {
    rows[shape] = {
      "0.5M characters (ms)": await millisecondsFor(write, 500_000),
      "1M (ms)": await millisecondsFor(write, 1_000_000),
      "2M (ms)": await millisecondsFor(write, 2_000_000),
    };
  }
  console.table(rows);
}
