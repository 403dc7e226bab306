/** The `code` that Node and Postgres put on their errors, or "". */
export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");
