export const LANGUAGES = ["zh", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words for people, in both of the product's languages. */
export type Phrase = readonly [zh: string, en: string];

export type Translate = (...phrase: Phrase) => string;

export const translator =
  (language: Language): Translate =>
  (zh, en) =>
    language === "zh" ? zh : en;

/** A failure that is shown to the user: it names the cause and the remedy. Any other error is only logged. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(...phrase: Phrase) {
    super(phrase[1]);
    this.phrase = phrase;
  }
}

/** By shape, not by class: a bundler may load this module more than once. */
export const isRefusal = (error: unknown): error is Refusal => error instanceof Error && "phrase" in error;
