const YEAR_S = 31_536_000;

/** Keeps a choice in this browser, where the server reads it too. */
export function remember(name: "language" | "theme" | "team", value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_S}; samesite=lax`;
}
