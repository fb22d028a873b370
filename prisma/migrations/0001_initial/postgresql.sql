-- CreateTable
CREATE TABLE "Site" (
    "id" INTEGER NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "signUps" TEXT COLLATE "C" NOT NULL DEFAULT 'open',

    CONSTRAINT "Site_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SiteSecrets" (
    "id" INTEGER NOT NULL,
    "signIn" TEXT COLLATE "C" NOT NULL,
    "setupCode" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SiteSecrets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C",
    "pendingEmail" TEXT COLLATE "C",
    "passwordHash" TEXT COLLATE "C" NOT NULL,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "state" TEXT COLLATE "C" NOT NULL DEFAULT 'active',
    "locale" TEXT COLLATE "C" NOT NULL DEFAULT 'es',
    "timeZone" TEXT COLLATE "C" NOT NULL DEFAULT 'UTC',
    "mailMode" TEXT COLLATE "C" NOT NULL DEFAULT 'instant',
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FormerName" (
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "FormerName_pkey" PRIMARY KEY ("nameKey")
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "key" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,
    "resetAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "synopsis" TEXT COLLATE "C" NOT NULL,
    "system" TEXT COLLATE "C" NOT NULL,
    "visibility" TEXT COLLATE "C" NOT NULL,
    "language" TEXT COLLATE "C" NOT NULL,
    "gmTitle" TEXT COLLATE "C" NOT NULL,
    "houseStyle" TEXT COLLATE "C" NOT NULL,
    "dialogue" TEXT COLLATE "C" NOT NULL,
    "guess" BOOLEAN NOT NULL,
    "hints" TEXT COLLATE "C" NOT NULL,
    "holdPosts" BOOLEAN NOT NULL,
    "sheetsLocked" BOOLEAN NOT NULL DEFAULT false,
    "houseRules" TEXT COLLATE "C" NOT NULL,
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "state" TEXT COLLATE "C" NOT NULL DEFAULT 'playing',
    "resumedAt" TIMESTAMP(3),
    "pace" INTEGER,
    "openSeats" INTEGER NOT NULL DEFAULT 0,
    "rating" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "limits" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "takenDown" BOOLEAN NOT NULL DEFAULT false,
    "ledgerId" TEXT COLLATE "C" NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "Follow" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Follow_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "Invite" (
    "id" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "inviterId" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "reclaimsId" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Invite_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C",
    "name" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C" NOT NULL,
    "portraitId" TEXT COLLATE "C",
    "sheet" TEXT COLLATE "C" NOT NULL,
    "sheetRevision" INTEGER NOT NULL,
    "accepted" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SheetRevision" (
    "characterId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "editorId" TEXT COLLATE "C" NOT NULL,
    "sheet" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SheetRevision_pkey" PRIMARY KEY ("characterId","number")
);

-- CreateTable
CREATE TABLE "Scene" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "cast" TEXT COLLATE "C" NOT NULL,
    "lastSeq" INTEGER NOT NULL DEFAULT 0,
    "waitingOn" TEXT COLLATE "C",
    "waitingSince" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Scene_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Post" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "authorId" TEXT COLLATE "C" NOT NULL,
    "characterId" TEXT COLLATE "C",
    "alias" TEXT COLLATE "C",
    "narrator" BOOLEAN NOT NULL,
    "standIn" BOOLEAN NOT NULL DEFAULT false,
    "key" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "audience" TEXT COLLATE "C" NOT NULL,
    "held" BOOLEAN NOT NULL,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "takenDown" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL,
    "notesHtml" TEXT COLLATE "C" NOT NULL,
    "renderer" INTEGER NOT NULL,
    "verdict" TEXT COLLATE "C",
    "returnNote" TEXT COLLATE "C",
    "rewritten" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Revision" (
    "postId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "editorId" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "notes" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C",
    "audience" TEXT COLLATE "C",
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("postId","number")
);

-- CreateTable
CREATE TABLE "PrivateNote" (
    "id" TEXT COLLATE "C" NOT NULL,
    "postId" TEXT COLLATE "C" NOT NULL,
    "authorId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "audience" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PrivateNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReplacedNote" (
    "noteId" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "audience" TEXT COLLATE "C" NOT NULL,
    "replacedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ReplacedNote_pkey" PRIMARY KEY ("noteId","revision")
);

-- CreateTable
CREATE TABLE "Roll" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "entrySeq" INTEGER,
    "order" INTEGER NOT NULL,
    "nonce" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "rollerId" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "characterId" TEXT COLLATE "C",
    "postId" TEXT COLLATE "C",
    "callId" TEXT COLLATE "C",
    "audience" TEXT COLLATE "C" NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "faceDown" BOOLEAN NOT NULL,
    "selfNarrated" BOOLEAN NOT NULL,
    "pending" BOOLEAN NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "action" TEXT COLLATE "C",
    "quiet" BOOLEAN NOT NULL DEFAULT false,
    "deciderId" TEXT COLLATE "C",
    "events" TEXT COLLATE "C",
    "staged" BOOLEAN NOT NULL DEFAULT false,
    "draw" TEXT COLLATE "C" NOT NULL,
    "difficulty" INTEGER,
    "secretDifficulty" BOOLEAN NOT NULL,
    "adjustment" INTEGER NOT NULL DEFAULT 0,
    "void" BOOLEAN NOT NULL DEFAULT false,
    "amended" BOOLEAN NOT NULL DEFAULT false,
    "amendments" TEXT COLLATE "C" NOT NULL,
    "contestOutcome" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Roll_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Replay" (
    "rollId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Replay_pkey" PRIMARY KEY ("rollId")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "entrySeq" INTEGER NOT NULL,
    "gmId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "audience" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "difficulty" INTEGER,
    "secretDifficulty" BOOLEAN NOT NULL,
    "opposed" BOOLEAN NOT NULL,
    "sides" TEXT COLLATE "C" NOT NULL,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "tie" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "repeatsSeq" INTEGER,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerKeys" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "vrfSecret" TEXT COLLATE "C" NOT NULL,
    "signingSecret" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "LedgerKeys_pkey" PRIMARY KEY ("campaignId")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "entry" TEXT COLLATE "C" NOT NULL,
    "rollId" TEXT COLLATE "C",
    "callId" TEXT COLLATE "C",
    "hidden" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("campaignId","seq")
);

-- CreateTable
CREATE TABLE "Draft" (
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "content" TEXT COLLATE "C" NOT NULL,
    "stamp" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("sceneId","accountId")
);

-- CreateTable
CREATE TABLE "Image" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "uploaderId" TEXT COLLATE "C" NOT NULL,
    "webp" BYTEA NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Image_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImageUse" (
    "id" TEXT COLLATE "C" NOT NULL,
    "imageId" TEXT COLLATE "C" NOT NULL,
    "postId" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER,
    "noteId" TEXT COLLATE "C",
    "noteRevision" INTEGER,

    CONSTRAINT "ImageUse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReadMark" (
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,

    CONSTRAINT "ReadMark_pkey" PRIMARY KEY ("sceneId","accountId")
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "sceneId" TEXT COLLATE "C",
    "kind" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "mailed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "muted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NotificationSetting" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "muted" TEXT COLLATE "C" NOT NULL,
    "mailMode" TEXT COLLATE "C",

    CONSTRAINT "NotificationSetting_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "about" TEXT COLLATE "C" NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailLink" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "purpose" TEXT COLLATE "C" NOT NULL,
    "address" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MailLink_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Absence" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "orders" TEXT COLLATE "C" NOT NULL,
    "until" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "Reminder" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "sentAt" TIMESTAMP(3) NOT NULL,
    "sceneId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Reminder_pkey" PRIMARY KEY ("sceneId","accountId")
);

-- CreateTable
CREATE TABLE "Application" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "message" TEXT COLLATE "C" NOT NULL,
    "characterName" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C" NOT NULL,
    "sheet" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "reply" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "revision" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Application_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Signal" (
    "id" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "sceneId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "handled" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Signal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Bookmark" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "postId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Bookmark_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "FeedKey" (
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "FeedKey_pkey" PRIMARY KEY ("campaignId","accountId")
);

-- CreateTable
CREATE TABLE "Progress" (
    "key" TEXT COLLATE "C" NOT NULL,
    "done" INTEGER NOT NULL,
    "total" INTEGER NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Progress_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT COLLATE "C" NOT NULL,
    "postId" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL,
    "reporterId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModerationEntry" (
    "id" TEXT COLLATE "C" NOT NULL,
    "adminId" TEXT COLLATE "C" NOT NULL,
    "act" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C",
    "reason" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ModerationEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SiteInvite" (
    "id" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ended" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SiteInvite_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Takedown" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "campaignId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "reason" TEXT COLLATE "C" NOT NULL,
    "kept" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Takedown_pkey" PRIMARY KEY ("id")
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
CREATE INDEX "Roll_campaignId_void_order_idx" ON "Roll"("campaignId", "void", "order") WHERE (events IS NOT NULL);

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

-- AddForeignKey
ALTER TABLE "FormerName" ADD CONSTRAINT "FormerName_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignIn" ADD CONSTRAINT "SignIn_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Follow" ADD CONSTRAINT "Follow_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Follow" ADD CONSTRAINT "Follow_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invite" ADD CONSTRAINT "Invite_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SheetRevision" ADD CONSTRAINT "SheetRevision_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Scene" ADD CONSTRAINT "Scene_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_editorId_fkey" FOREIGN KEY ("editorId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrivateNote" ADD CONSTRAINT "PrivateNote_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PrivateNote" ADD CONSTRAINT "PrivateNote_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReplacedNote" ADD CONSTRAINT "ReplacedNote_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "PrivateNote"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Roll" ADD CONSTRAINT "Roll_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Roll" ADD CONSTRAINT "Roll_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Roll" ADD CONSTRAINT "Roll_callId_fkey" FOREIGN KEY ("callId") REFERENCES "Call"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Replay" ADD CONSTRAINT "Replay_rollId_fkey" FOREIGN KEY ("rollId") REFERENCES "Roll"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerKeys" ADD CONSTRAINT "LedgerKeys_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Image" ADD CONSTRAINT "Image_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImageUse" ADD CONSTRAINT "ImageUse_imageId_fkey" FOREIGN KEY ("imageId") REFERENCES "Image"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImageUse" ADD CONSTRAINT "ImageUse_postId_fkey" FOREIGN KEY ("postId") REFERENCES "Post"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadMark" ADD CONSTRAINT "ReadMark_sceneId_fkey" FOREIGN KEY ("sceneId") REFERENCES "Scene"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadMark" ADD CONSTRAINT "ReadMark_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

