/** A document's page, below its team's address. */
export const pathOf = ({ id, kind }: { id: string; kind: string }): string =>
  kind === "minutes" ? `/meetings/${id}` : `/documents/${id}`;
