-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "outdated" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Outsider" (
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Outsider_pkey" PRIMARY KEY ("teamId","name")
);

-- AddForeignKey
ALTER TABLE "Outsider" ADD CONSTRAINT "Outsider_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
