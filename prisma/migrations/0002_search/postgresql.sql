-- Full-text search, outside the Prisma schema. These triggers only mark a text as stale: reading its HTML is the app's
-- work (lib/server/search/index-texts.ts).

-- A post, or a private note on one. Numbers follow the order of writing, and never leave the server.
CREATE TABLE "_search_texts" (
    "number" BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    "id" TEXT COLLATE "C" NOT NULL UNIQUE,
    "campaignId" TEXT COLLATE "C" NOT NULL REFERENCES "Campaign" ON DELETE CASCADE,
    "stale" BOOLEAN NOT NULL DEFAULT true,
    -- Already folded, in order, with a space on both sides of each.
    "terms" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "keys" TEXT[] COLLATE "C" NOT NULL DEFAULT '{}'
);
CREATE INDEX "_search_texts_stale" ON "_search_texts" ("campaignId", "number") WHERE "stale";
CREATE INDEX "_search_texts_keys" ON "_search_texts" USING gin ("keys");

CREATE FUNCTION "_search_post_added"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "_search_texts" ("id", "campaignId") SELECT new."id", "campaignId" FROM "Scene" WHERE "id" = new."sceneId";
    RETURN NULL;
END $$;
CREATE FUNCTION "_search_note_added"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "_search_texts" ("id", "campaignId")
    SELECT new."id", "campaignId" FROM "Post" JOIN "Scene" ON "Scene"."id" = "sceneId" WHERE "Post"."id" = new."postId";
    RETURN NULL;
END $$;
CREATE FUNCTION "_search_text_changed"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."id";
    RETURN NULL;
END $$;
CREATE FUNCTION "_search_text_removed"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    DELETE FROM "_search_texts" WHERE "id" = old."id";
    RETURN NULL;
END $$;
CREATE FUNCTION "_search_roll_posted"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE "_search_texts" SET "stale" = true WHERE "id" = new."postId" AND NOT "stale";
    RETURN NULL;
END $$;

CREATE TRIGGER "_search_added" AFTER INSERT ON "Post" FOR EACH ROW EXECUTE FUNCTION "_search_post_added"();
CREATE TRIGGER "_search_changed" AFTER UPDATE OF "html", "notesHtml", "characterId", "authorId", "audience", "held" ON "Post"
    FOR EACH ROW EXECUTE FUNCTION "_search_text_changed"();
CREATE TRIGGER "_search_removed" AFTER DELETE ON "Post" FOR EACH ROW EXECUTE FUNCTION "_search_text_removed"();

CREATE TRIGGER "_search_added" AFTER INSERT ON "PrivateNote" FOR EACH ROW EXECUTE FUNCTION "_search_note_added"();
CREATE TRIGGER "_search_changed" AFTER UPDATE OF "html", "authorId", "audience" ON "PrivateNote"
    FOR EACH ROW EXECUTE FUNCTION "_search_text_changed"();
CREATE TRIGGER "_search_removed" AFTER DELETE ON "PrivateNote" FOR EACH ROW EXECUTE FUNCTION "_search_text_removed"();

CREATE TRIGGER "_search_posted" AFTER INSERT OR UPDATE OF "postId" ON "Roll"
    FOR EACH ROW EXECUTE FUNCTION "_search_roll_posted"();
