/** A document's page, below its team's address. */
export const pathOf = ({ id, kind }: { id: string; kind: string }): string =>
  kind === "minutes" ? `/meetings/${id}` : `/documents/${id}`;

/** To follow a document's address: its page opens with the source shown at that line. */
export const passageQuery = (source: string, line: number): string =>
  `?${new URLSearchParams({ source, line: String(line) })}`;
