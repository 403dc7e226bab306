const PLACES: Record<string, string> = { minutes: "meetings", personal: "reports", group: "reports", brief: "reports" };

/** A document's page, below its team's address. */
export const pathOf = ({ id, kind }: { id: string; kind: string }): string => `/${PLACES[kind] ?? "documents"}/${id}`;

/** To follow a document's address: its page opens with the source shown at that line. */
export const passageQuery = (source: string, line: number): string =>
  `?${new URLSearchParams({ source, line: String(line) })}`;
