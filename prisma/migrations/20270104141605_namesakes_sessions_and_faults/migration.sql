-- AlterTable
ALTER TABLE "Idea" ADD COLUMN     "firstEventId" INTEGER;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "fault" JSONB;

-- AlterTable
ALTER TABLE "Source" ADD COLUMN     "namesakes" JSONB NOT NULL DEFAULT '{}';

-- CreateTable
CREATE TABLE "EndedSession" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ NOT NULL,

    CONSTRAINT "EndedSession_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "EndedSession" ADD CONSTRAINT "EndedSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
