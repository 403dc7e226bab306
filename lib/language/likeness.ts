/** Latin words and pairs of Chinese characters: the units that texts are compared and searched by. */
export function termsOf(text: string): string[] {
  const runs =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{Script=Han}+|[\p{Script=Latin}\d]+/gu) ?? [];
  return runs.flatMap((run) => {
    if (!/\p{Script=Han}/u.test(run)) return [run];
    const characters = [...run];
    return characters.length === 1 ? characters : characters.slice(1).map((next, i) => characters[i] + next);
  });
}

/** The share of the smaller set's terms that the other has too, from 0 to 1. */
export function overlap(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const term of left) if (right.has(term)) shared++;
  return shared && shared / Math.min(left.size, right.size);
}

/** The share of the shorter text's terms that the other has too, from 0 to 1. */
export const likeness = (a: string, b: string): number => overlap(new Set(termsOf(a)), new Set(termsOf(b)));
