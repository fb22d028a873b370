import type { Metadata } from "next";
import type { ReactNode } from "react";
import { campaignMetadata } from "@/app/_web/metadata";
import { type PageProps, subject } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { CampaignFacts } from "@/components/campaigns/campaign-card";
import { Leave } from "@/components/campaigns/leave";
import { StateNotice } from "@/components/campaigns/state";
import { roleName } from "@/components/campaigns/wording";
import { CharacterList } from "@/components/characters/character-list";
import { SheetLock } from "@/components/game/sheet-lock";
import { Recruitment } from "@/components/recruitment/terms";
import { SceneList } from "@/components/scenes/scene-list";
import { ContinueReading } from "@/components/scenes/unread";
import { Signals } from "@/components/signals/signals";
import { GuideLink } from "@/components/site/guide-link";
import { Empty, Page, Section } from "@/components/ui/page";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import { SCENE_KINDS } from "@/lib/policy/acts";
import { plays } from "@/lib/policy/seat";
import { freezes, haltOf, RECRUITING_STATES } from "@/lib/policy/state";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { countAuthors } from "@/lib/server/invites/reclaim";
import { listCastChoices } from "@/lib/server/scenes/queries";
import { CampaignLinks, MoreLinks } from "./campaign-links";
import { NewScene } from "./new-scene";

const opened = subject(getCampaignOverview);

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { campaign } = await opened(props);
  return campaignMetadata(campaign, campaign.title);
}

export default async function CampaignPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, scenes, characters, gmNames, following, recruitment, signals } = await opened(props);
  const { id, role, language } = campaign;
  const wording = { campaign, t };
  const unclaimed = role === "gm" ? await countAuthors(viewer, id) : 0;
  const hasStory = scenes.some(({ kind, posts }) => kind === "story" && posts > 0);
  const lead = (
    <>
      <CampaignFacts {...wording} />
      {gmNames.length > 0 && (
        <p className="hint">{`${roleName("gm", wording)}: ${gmNames.map((name) => personName(name, t)).join(", ")}`}</p>
      )}
      {campaign.synopsis && (
        <p className="plain-text text-lg" lang={language}>
          {campaign.synopsis}
        </p>
      )}
      <StateNotice {...wording} />
      <Recruitment recruitment={recruitment} {...wording} />
      <Signals signals={signals} linked t={t} />
      {unclaimed > 0 && (
        <p className="aside warning">
          <a href={paths.campaign(id, "authors")}>{t("archive.authors.waiting", { count: unclaimed })}</a>
        </p>
      )}
      <CampaignLinks signedIn={viewer !== null} following={following} hasStory={hasStory} {...wording}>
        <ContinueReading scenes={scenes} t={t} />
      </CampaignLinks>
    </>
  );
  const activeRole = freezes(haltOf(campaign)) ? null : role;
  const goesOn = RECRUITING_STATES.includes(campaign.state);
  const needsCharacter = goesOn && activeRole === "player" && !characters.some(({ own }) => own);
  const needsPlayers =
    goesOn && activeRole === "gm" && scenes.length > 0 && characters.every(({ playerName }) => playerName === null);
  const newCharacter = plays({ role: activeRole }) && (
    <a className={needsCharacter ? "button primary" : "button"} href={paths.newCharacter(id)}>
      {t(role === "gm" ? "characters.newNpc" : "characters.new")}
    </a>
  );

  return (
    <Page title={campaign.title} lead={lead}>
      {needsCharacter && (
        <Empty>
          <p>{t("characters.needOne")}</p>
          {newCharacter}
          <GuideLink guide="player" t={t} />
        </Empty>
      )}
      {needsPlayers && (
        <Empty>
          <p>{t("members.noPlayers")}</p>
          <a className="button primary" href={paths.campaign(id, "members")}>
            {t("members.invite")}
          </a>
          <GuideLink guide="gm" t={t} />
        </Empty>
      )}
      {scenes.length === 0 && <Empty>{t(activeRole === "gm" ? "scenes.noneForGm" : "scenes.none")}</Empty>}
      {SCENE_KINDS.map((kind) => {
        const ofKind = scenes.filter((scene) => scene.kind === kind);
        return (
          ofKind.length > 0 && (
            <Section key={kind} title={t(`scenes.kinds.${kind}`)}>
              <SceneList scenes={ofKind} {...wording} />
            </Section>
          )
        );
      })}
      {activeRole === "gm" && (
        <NewScene open={scenes.length === 0} cast={await listCastChoices(viewer, id)} {...wording} />
      )}
      <Section title={t("characters.title")} action={!needsCharacter && newCharacter}>
        {characters.length === 0 ? (
          <p className="hint">{t(activeRole === "gm" ? "characters.noneForGm" : "characters.none")}</p>
        ) : (
          <CharacterList characters={characters} t={t} />
        )}
        {activeRole === "gm" && characters.length > 0 && <SheetLock {...wording} />}
      </Section>
      {campaign.houseStyle && (
        <Section title={t("campaigns.houseStyle")}>
          <p className="plain-text" lang={language}>
            {campaign.houseStyle}
          </p>
        </Section>
      )}
      <MoreLinks following={following} {...wording} />
      {role && role !== "gm" && <Leave {...wording} />}
    </Page>
  );
}
