-- CreateTable
CREATE TABLE "Indexed" (
    "documentId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Indexed_pkey" PRIMARY KEY ("documentId")
);

-- CreateTable
CREATE TABLE "Passage" (
    "id" BIGSERIAL NOT NULL,
    "documentId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "audiences" TEXT[],
    "kind" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "folded" TEXT NOT NULL,

    CONSTRAINT "Passage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Passage_teamId_day_id_idx" ON "Passage"("teamId", "day" DESC, "id");

-- CreateIndex
CREATE INDEX "Passage_documentId_idx" ON "Passage"("documentId");

-- AddForeignKey
ALTER TABLE "Indexed" ADD CONSTRAINT "Indexed_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Passage" ADD CONSTRAINT "Passage_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Indexed"("documentId") ON DELETE CASCADE ON UPDATE CASCADE;
