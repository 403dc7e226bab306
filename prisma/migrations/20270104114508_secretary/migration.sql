-- CreateEnum
CREATE TYPE "Strategy" AS ENUM ('capability', 'leastLoaded', 'bestRecord', 'roundRobin');

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "skills" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "Idea" (
    "id" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "meetingId" TEXT,
    "due" DATE,
    "clarification" JSONB,
    "answers" JSONB,
    "prdId" TEXT NOT NULL,
    "dispatched" BOOLEAN NOT NULL DEFAULT false,
    "reportId" TEXT,
    "round" INTEGER NOT NULL DEFAULT 0,
    "reported" BOOLEAN NOT NULL DEFAULT false,
    "outcome" JSONB,
    "createdAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Idea_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Part" (
    "id" TEXT NOT NULL,
    "ideaId" TEXT NOT NULL,
    "turn" SERIAL NOT NULL,
    "after" TEXT[],
    "skills" TEXT[],
    "days" INTEGER,
    "decided" TEXT[],
    "deliverableId" TEXT,
    "runId" TEXT,
    "choice" JSONB,

    CONSTRAINT "Part_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "ideaId" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "dilemma" JSONB NOT NULL,
    "chosen" INTEGER,
    "comment" TEXT NOT NULL DEFAULT '',
    "answeredBy" TEXT,
    "createdAt" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "closedAt" TIMESTAMPTZ,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "prompt" TEXT NOT NULL,
    "skills" TEXT[],

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DispatchPolicy" (
    "teamId" TEXT NOT NULL,
    "strategy" "Strategy" NOT NULL DEFAULT 'capability',
    "automatic" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DispatchPolicy_pkey" PRIMARY KEY ("teamId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Idea_prdId_key" ON "Idea"("prdId");

-- CreateIndex
CREATE UNIQUE INDEX "Idea_reportId_key" ON "Idea"("reportId");

-- CreateIndex
CREATE INDEX "Idea_meetingId_idx" ON "Idea"("meetingId");

-- CreateIndex
CREATE UNIQUE INDEX "Part_deliverableId_key" ON "Part"("deliverableId");

-- CreateIndex
CREATE INDEX "Part_ideaId_idx" ON "Part"("ideaId");

-- CreateIndex
CREATE INDEX "Decision_ideaId_idx" ON "Decision"("ideaId");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_teamId_name_key" ON "Agent"("teamId", "name");

-- AddForeignKey
ALTER TABLE "Idea" ADD CONSTRAINT "Idea_id_fkey" FOREIGN KEY ("id") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Idea" ADD CONSTRAINT "Idea_meetingId_fkey" FOREIGN KEY ("meetingId") REFERENCES "Document"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Idea" ADD CONSTRAINT "Idea_prdId_fkey" FOREIGN KEY ("prdId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Idea" ADD CONSTRAINT "Idea_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "Document"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Part" ADD CONSTRAINT "Part_id_fkey" FOREIGN KEY ("id") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Part" ADD CONSTRAINT "Part_ideaId_fkey" FOREIGN KEY ("ideaId") REFERENCES "Idea"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Part" ADD CONSTRAINT "Part_deliverableId_fkey" FOREIGN KEY ("deliverableId") REFERENCES "Document"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_ideaId_fkey" FOREIGN KEY ("ideaId") REFERENCES "Idea"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Agent" ADD CONSTRAINT "Agent_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DispatchPolicy" ADD CONSTRAINT "DispatchPolicy_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
