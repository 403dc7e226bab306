/** A name on the roster. */
export interface Person {
  name: string;
  role: string;
  aliases: string[];
}

/** A term as speech recognition hears it, and as it should be written. */
export interface GlossaryEntry {
  heard: string;
  term: string;
}
