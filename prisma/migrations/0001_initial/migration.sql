-- CreateTable
CREATE TABLE "Site" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "version" INTEGER NOT NULL DEFAULT 0,
    "signUps" TEXT NOT NULL DEFAULT 'open'
);

-- CreateTable
CREATE TABLE "SiteSecrets" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signIn" TEXT NOT NULL,
    "setupCode" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "email" TEXT,
    "pendingEmail" TEXT,
    "passwordHash" TEXT NOT NULL,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "state" TEXT NOT NULL DEFAULT 'active',
    "locale" TEXT NOT NULL DEFAULT 'es',
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "mailMode" TEXT NOT NULL DEFAULT 'instant',
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "FormerName" (
    "nameKey" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "FormerName_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "SignIn_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "ApiToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Throttle" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "resetAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "synopsis" TEXT NOT NULL,
    "system" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "gmTitle" TEXT NOT NULL,
    "houseStyle" TEXT NOT NULL,
    "dialogue" TEXT NOT NULL,
    "guess" BOOLEAN NOT NULL,
    "hints" TEXT NOT NULL,
    "holdPosts" BOOLEAN NOT NULL,
    "sheetsLocked" BOOLEAN NOT NULL DEFAULT false,
    "houseRules" TEXT NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "state" TEXT NOT NULL DEFAULT 'playing',
    "resumedAt" DATETIME,
    "pace" INTEGER,
    "openSeats" INTEGER NOT NULL DEFAULT 0,
    "rating" TEXT NOT NULL DEFAULT '',
    "limits" TEXT NOT NULL DEFAULT '',
    "takenDown" BOOLEAN NOT NULL DEFAULT false,
    "ledgerId" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Membership" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "joinedAt" DATETIME NOT NULL,

    PRIMARY KEY ("campaignId", "accountId"),
    CONSTRAINT "Membership_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Membership_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Follow" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "accountId"),
    CONSTRAINT "Follow_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Follow_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invite" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "code" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "inviterId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "reclaimsId" TEXT,
    "expiresAt" DATETIME NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Invite_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "portraitId" TEXT,
    "sheet" TEXT NOT NULL,
    "sheetRevision" INTEGER NOT NULL,
    "accepted" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Character_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SheetRevision" (
    "characterId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "editorId" TEXT NOT NULL,
    "sheet" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("characterId", "number"),
    CONSTRAINT "SheetRevision_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Scene" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "cast" TEXT NOT NULL,
    "lastSeq" INTEGER NOT NULL DEFAULT 0,
    "waitingOn" TEXT,
    "waitingSince" DATETIME,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Scene_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sceneId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "authorId" TEXT NOT NULL,
    "characterId" TEXT,
    "alias" TEXT,
    "narrator" BOOLEAN NOT NULL,
    "standIn" BOOLEAN NOT NULL DEFAULT false,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "held" BOOLEAN NOT NULL,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "takenDown" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL,
    "html" TEXT NOT NULL,
    "notesHtml" TEXT NOT NULL,
    "renderer" INTEGER NOT NULL,
    "verdict" TEXT,
    "returnNote" TEXT,
    "rewritten" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Post_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Post_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Post_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Revision" (
    "postId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "editorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "notes" TEXT NOT NULL,
    "reason" TEXT,
    "audience" TEXT,
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("postId", "number"),
    CONSTRAINT "Revision_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Revision_editorId_fkey" FOREIGN KEY ("editorId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PrivateNote" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "postId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "audience" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "PrivateNote_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "PrivateNote_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ReplacedNote" (
    "noteId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "replacedAt" DATETIME NOT NULL,

    PRIMARY KEY ("noteId", "revision"),
    CONSTRAINT "ReplacedNote_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "PrivateNote" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Roll" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sceneId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "entrySeq" INTEGER,
    "order" INTEGER NOT NULL,
    "nonce" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "rollerId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "characterId" TEXT,
    "postId" TEXT,
    "callId" TEXT,
    "audience" TEXT NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "faceDown" BOOLEAN NOT NULL,
    "selfNarrated" BOOLEAN NOT NULL,
    "pending" BOOLEAN NOT NULL,
    "reason" TEXT NOT NULL,
    "action" TEXT,
    "quiet" BOOLEAN NOT NULL DEFAULT false,
    "deciderId" TEXT,
    "events" TEXT,
    "staged" BOOLEAN NOT NULL DEFAULT false,
    "draw" TEXT NOT NULL,
    "difficulty" INTEGER,
    "secretDifficulty" BOOLEAN NOT NULL,
    "adjustment" INTEGER NOT NULL DEFAULT 0,
    "void" BOOLEAN NOT NULL DEFAULT false,
    "amended" BOOLEAN NOT NULL DEFAULT false,
    "amendments" TEXT NOT NULL,
    "contestOutcome" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Roll_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Roll_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Roll_callId_fkey" FOREIGN KEY ("callId") REFERENCES "Call" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Replay" (
    "rollId" TEXT NOT NULL PRIMARY KEY,
    "state" TEXT NOT NULL,
    CONSTRAINT "Replay_rollId_fkey" FOREIGN KEY ("rollId") REFERENCES "Roll" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sceneId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "entrySeq" INTEGER NOT NULL,
    "gmId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "difficulty" INTEGER,
    "secretDifficulty" BOOLEAN NOT NULL,
    "opposed" BOOLEAN NOT NULL,
    "sides" TEXT NOT NULL,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "tie" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "repeatsSeq" INTEGER,
    CONSTRAINT "Call_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LedgerKeys" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "vrfSecret" TEXT NOT NULL,
    "signingSecret" TEXT NOT NULL,
    CONSTRAINT "LedgerKeys_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "campaignId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "entry" TEXT NOT NULL,
    "rollId" TEXT,
    "callId" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("campaignId", "seq"),
    CONSTRAINT "LedgerEntry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "sceneId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "stamp" TEXT NOT NULL,

    PRIMARY KEY ("sceneId", "accountId"),
    CONSTRAINT "Draft_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Draft_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Image" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "uploaderId" TEXT NOT NULL,
    "webp" BLOB NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Image_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImageUse" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "imageId" TEXT NOT NULL,
    "postId" TEXT NOT NULL,
    "revision" INTEGER,
    "noteId" TEXT,
    "noteRevision" INTEGER,
    CONSTRAINT "ImageUse_imageId_fkey" FOREIGN KEY ("imageId") REFERENCES "Image" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ImageUse_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ReadMark" (
    "sceneId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,

    PRIMARY KEY ("sceneId", "accountId"),
    CONSTRAINT "ReadMark_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "ReadMark_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "sceneId" TEXT,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "mailed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Notification_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Notification_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NotificationSetting" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "muted" TEXT NOT NULL,
    "mailMode" TEXT,

    PRIMARY KEY ("campaignId", "accountId")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "MailLink" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Absence" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "orders" TEXT NOT NULL,
    "until" DATETIME,
    "createdAt" DATETIME NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("campaignId", "accountId")
);

-- CreateTable
CREATE TABLE "Reminder" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "sentAt" DATETIME NOT NULL,
    "sceneId" TEXT NOT NULL,

    PRIMARY KEY ("sceneId", "accountId")
);

-- CreateTable
CREATE TABLE "Application" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "characterName" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "sheet" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "reply" TEXT NOT NULL DEFAULT '',
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Signal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "sceneId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "handled" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Bookmark" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "postId" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "accountId")
);

-- CreateTable
CREATE TABLE "FeedKey" (
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "accountId")
);

-- CreateTable
CREATE TABLE "Progress" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "done" INTEGER NOT NULL,
    "total" INTEGER NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "postId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "reporterId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ModerationEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "adminId" TEXT NOT NULL,
    "act" TEXT NOT NULL,
    "subjectId" TEXT,
    "reason" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "SiteInvite" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "code" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Takedown" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,
    "accountId" TEXT,
    "reason" TEXT NOT NULL,
    "kept" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "FormerName_email_key" ON "FormerName"("email");

-- CreateIndex
CREATE INDEX "FormerName_accountId_idx" ON "FormerName"("accountId");

-- CreateIndex
CREATE INDEX "SignIn_accountId_idx" ON "SignIn"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_accountId_idx" ON "ApiToken"("accountId");

-- CreateIndex
CREATE INDEX "Throttle_resetAt_idx" ON "Throttle"("resetAt");

-- CreateIndex
CREATE INDEX "Campaign_visibility_createdAt_idx" ON "Campaign"("visibility", "createdAt");

-- CreateIndex
CREATE INDEX "Membership_accountId_idx" ON "Membership"("accountId");

-- CreateIndex
CREATE INDEX "Follow_accountId_idx" ON "Follow"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Invite_code_key" ON "Invite"("code");

-- CreateIndex
CREATE INDEX "Invite_campaignId_idx" ON "Invite"("campaignId");

-- CreateIndex
CREATE INDEX "Character_campaignId_ownerId_idx" ON "Character"("campaignId", "ownerId");

-- CreateIndex
CREATE INDEX "Character_portraitId_idx" ON "Character"("portraitId");

-- CreateIndex
CREATE INDEX "Scene_campaignId_position_idx" ON "Scene"("campaignId", "position");

-- CreateIndex
CREATE INDEX "Post_sceneId_authorId_seq_idx" ON "Post"("sceneId", "authorId", "seq");

-- CreateIndex
CREATE INDEX "Post_sceneId_createdAt_idx" ON "Post"("sceneId", "createdAt");

-- CreateIndex
CREATE INDEX "Post_characterId_sceneId_seq_idx" ON "Post"("characterId", "sceneId", "seq");

-- CreateIndex
CREATE INDEX "Post_rewritten_sceneId_verdict_idx" ON "Post"("rewritten", "sceneId", "verdict");

-- CreateIndex
CREATE INDEX "Post_held_sceneId_seq_idx" ON "Post"("held", "sceneId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Post_sceneId_seq_key" ON "Post"("sceneId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Post_sceneId_authorId_key_key" ON "Post"("sceneId", "authorId", "key");

-- CreateIndex
CREATE INDEX "PrivateNote_postId_idx" ON "PrivateNote"("postId");

-- CreateIndex
CREATE INDEX "Roll_postId_idx" ON "Roll"("postId");

-- CreateIndex
CREATE INDEX "Roll_sceneId_ownerId_postId_seq_idx" ON "Roll"("sceneId", "ownerId", "postId", "seq");

-- CreateIndex
CREATE INDEX "Roll_campaignId_order_idx" ON "Roll"("campaignId", "order");

-- CreateIndex
CREATE INDEX "Roll_campaignId_void_order_idx" ON "Roll"("campaignId", "void", "order") WHERE events IS NOT NULL;

-- CreateIndex
CREATE INDEX "Roll_sceneId_staged_idx" ON "Roll"("sceneId", "staged");

-- CreateIndex
CREATE INDEX "Roll_sceneId_deciderId_idx" ON "Roll"("sceneId", "deciderId");

-- CreateIndex
CREATE INDEX "Roll_campaignId_pending_idx" ON "Roll"("campaignId", "pending");

-- CreateIndex
CREATE UNIQUE INDEX "Roll_campaignId_nonce_key" ON "Roll"("campaignId", "nonce");

-- CreateIndex
CREATE UNIQUE INDEX "Roll_callId_characterId_key" ON "Roll"("callId", "characterId");

-- CreateIndex
CREATE UNIQUE INDEX "Roll_sceneId_seq_key" ON "Roll"("sceneId", "seq");

-- CreateIndex
CREATE INDEX "Call_sceneId_closed_idx" ON "Call"("sceneId", "closed");

-- CreateIndex
CREATE UNIQUE INDEX "Call_sceneId_seq_key" ON "Call"("sceneId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Call_sceneId_gmId_key_key" ON "Call"("sceneId", "gmId", "key");

-- CreateIndex
CREATE INDEX "ImageUse_imageId_idx" ON "ImageUse"("imageId");

-- CreateIndex
CREATE INDEX "ImageUse_postId_idx" ON "ImageUse"("postId");

-- CreateIndex
CREATE INDEX "Notification_accountId_read_sceneId_idx" ON "Notification"("accountId", "read", "sceneId");

-- CreateIndex
CREATE INDEX "Notification_accountId_createdAt_idx" ON "Notification"("accountId", "createdAt");

-- CreateIndex
CREATE INDEX "Notification_mailed_accountId_idx" ON "Notification"("mailed", "accountId");

-- CreateIndex
CREATE INDEX "Notification_campaignId_read_idx" ON "Notification"("campaignId", "read");

-- CreateIndex
CREATE INDEX "Notification_subjectId_idx" ON "Notification"("subjectId");

-- CreateIndex
CREATE INDEX "NotificationSetting_accountId_idx" ON "NotificationSetting"("accountId");

-- CreateIndex
CREATE INDEX "Mail_dueAt_idx" ON "Mail"("dueAt");

-- CreateIndex
CREATE INDEX "Mail_accountId_idx" ON "Mail"("accountId");

-- CreateIndex
CREATE INDEX "MailLink_accountId_idx" ON "MailLink"("accountId");

-- CreateIndex
CREATE INDEX "Application_campaignId_state_idx" ON "Application"("campaignId", "state");

-- CreateIndex
CREATE INDEX "Application_accountId_idx" ON "Application"("accountId");

-- CreateIndex
CREATE INDEX "Signal_campaignId_handled_idx" ON "Signal"("campaignId", "handled");

-- CreateIndex
CREATE INDEX "Bookmark_accountId_idx" ON "Bookmark"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "FeedKey_key_key" ON "FeedKey"("key");

-- CreateIndex
CREATE INDEX "FeedKey_accountId_idx" ON "FeedKey"("accountId");

-- CreateIndex
CREATE INDEX "Report_state_createdAt_idx" ON "Report"("state", "createdAt");

-- CreateIndex
CREATE INDEX "Report_postId_idx" ON "Report"("postId");

-- CreateIndex
CREATE INDEX "Report_reporterId_idx" ON "Report"("reporterId");

-- CreateIndex
CREATE INDEX "ModerationEntry_createdAt_idx" ON "ModerationEntry"("createdAt");

-- CreateIndex
CREATE INDEX "ModerationEntry_subjectId_idx" ON "ModerationEntry"("subjectId");

-- CreateIndex
CREATE UNIQUE INDEX "SiteInvite_code_key" ON "SiteInvite"("code");

-- CreateIndex
CREATE INDEX "Takedown_subjectId_idx" ON "Takedown"("subjectId");

-- CreateIndex
CREATE INDEX "Takedown_accountId_idx" ON "Takedown"("accountId");

-- CreateIndex
CREATE INDEX "Takedown_createdAt_idx" ON "Takedown"("createdAt");

