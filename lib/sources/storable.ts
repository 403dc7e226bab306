/** JSON escapes can spell these, and a cut can halve a character. Postgres stores neither. */
const UNSTORABLE = /[\0\p{Cs}]/gu;

/** Removes from every string within a value, in place, what could not be saved. */
export function makeStorable(value: object): void {
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === "string") Reflect.set(value, key, inner.replace(UNSTORABLE, ""));
    else if (inner && typeof inner === "object") makeStorable(inner);
  }
}
