-- Full-text search, outside the Prisma schema. These triggers only mark a text as stale: reading its HTML is the app's
-- work (lib/server/search/index-texts.ts). A migration that rebuilds one of their tables must make them again.

-- A post, or a private note on one. Numbers follow the order of writing, and never leave the server.
CREATE TABLE "_search_texts" (
    "number" INTEGER PRIMARY KEY,
    "id" TEXT NOT NULL UNIQUE,
    "campaignId" TEXT NOT NULL,
    "stale" BOOLEAN NOT NULL DEFAULT true
);
CREATE INDEX "_search_texts_stale" ON "_search_texts" ("campaignId") WHERE "stale";

-- Terms come already folded, with spaces between them, and no text is kept.
CREATE VIRTUAL TABLE "_search_terms" USING fts5("terms", tokenize = 'ascii', content = '', contentless_delete = 1);

INSERT INTO "_search_texts" ("id", "campaignId")
SELECT "text"."id", "Scene"."campaignId"
FROM (
    SELECT "id", "sceneId", "createdAt" FROM "Post"
    UNION ALL
    SELECT "PrivateNote"."id", "sceneId", "PrivateNote"."createdAt" FROM "PrivateNote" JOIN "Post" ON "Post"."id" = "postId"
) AS "text" JOIN "Scene" ON "Scene"."id" = "sceneId"
ORDER BY "text"."createdAt";

CREATE TRIGGER "_search_post_added" AFTER INSERT ON "Post" BEGIN
    INSERT INTO "_search_texts" ("id", "campaignId") SELECT new."id", "campaignId" FROM "Scene" WHERE "id" = new."sceneId";
END;
CREATE TRIGGER "_search_post_changed" AFTER UPDATE OF "html", "notesHtml", "characterId", "authorId", "audience", "held" ON "Post" BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."id";
END;
CREATE TRIGGER "_search_post_removed" AFTER DELETE ON "Post" BEGIN
    DELETE FROM "_search_texts" WHERE "id" = old."id";
END;

CREATE TRIGGER "_search_note_added" AFTER INSERT ON "PrivateNote" BEGIN
    INSERT INTO "_search_texts" ("id", "campaignId")
    SELECT new."id", "campaignId" FROM "Post" JOIN "Scene" ON "Scene"."id" = "sceneId" WHERE "Post"."id" = new."postId";
END;
CREATE TRIGGER "_search_note_changed" AFTER UPDATE OF "html", "authorId", "audience" ON "PrivateNote" BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."id";
END;
CREATE TRIGGER "_search_note_removed" AFTER DELETE ON "PrivateNote" BEGIN
    DELETE FROM "_search_texts" WHERE "id" = old."id";
END;

CREATE TRIGGER "_search_roll_added" AFTER INSERT ON "Roll" BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."postId";
END;
CREATE TRIGGER "_search_roll_posted" AFTER UPDATE OF "postId" ON "Roll" BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."postId";
END;

CREATE TRIGGER "_search_text_removed" AFTER DELETE ON "_search_texts" BEGIN
    DELETE FROM "_search_terms" WHERE "rowid" = old."number";
END;
