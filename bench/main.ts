// npm run bench -- [NAME...]    Without names, it runs them all.
const BENCHES: Record<string, () => Promise<void>> = {
  readers: async () => (await import("./readers")).benchReaders(),
  generation: async () => (await import("./generation")).benchGeneration(),
  app: async () => (await import("./app")).benchApp(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
for (const name of names) {
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHES).join(", ")}.`);
  console.log(`\n${name}`);
  await bench();
}

export {};
