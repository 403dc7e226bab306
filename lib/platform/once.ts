/** One value for the whole thread. Next loads a module once for pages, once for actions and once for jobs. */
export function once<T>(name: string, make: () => T): T {
  const holder = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`jiyao.${name}`);
  holder[key] ??= make();
  return holder[key] as T;
}
