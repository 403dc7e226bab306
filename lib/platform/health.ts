import { db } from "./db";

export const isHealthy = (): Promise<boolean> => db().$queryRaw`SELECT 1`.then(Boolean, () => false);
