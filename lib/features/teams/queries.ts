import { db } from "@/lib/platform/db";

export const teamsOf = (userId: string) =>
  db().team.findMany({
    where: { access: { some: { userId } } },
    select: { id: true, name: true, sample: true },
    orderBy: { createdAt: "asc" },
  });
