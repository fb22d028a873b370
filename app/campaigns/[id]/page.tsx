import type { Metadata } from "next";
import type { ReactNode } from "react";
import { removeMemberAction } from "@/app/_actions/campaigns";
import { createSceneAction } from "@/app/_actions/scenes";
import { ClientMessages } from "@/app/_web/client-messages";
import { campaignMetadata } from "@/app/_web/metadata";
import { type PageProps, subject } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AudienceField } from "@/components/audience/audience-picker";
import { CampaignFacts } from "@/components/campaigns/campaign-card";
import { StateNotice } from "@/components/campaigns/state";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { CharacterList } from "@/components/characters/character-list";
import { SheetLock } from "@/components/game/sheet-lock";
import { Recruitment } from "@/components/recruitment/terms";
import { SceneList } from "@/components/scenes/scene-list";
import { ContinueReading } from "@/components/scenes/unread";
import { Signals } from "@/components/signals/signals";
import { ConfirmedButton } from "@/components/ui/action-button";
import { Input, Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure, Empty, Page, Section } from "@/components/ui/page";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import { SCENE_KINDS } from "@/lib/policy/acts";
import { EVERYONE } from "@/lib/policy/audience";
import { freezes, haltOf } from "@/lib/policy/state";
import type { Face } from "@/lib/server/campaigns/names";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { countAuthors } from "@/lib/server/invites/reclaim";
import { listCastChoices } from "@/lib/server/scenes/queries";
import { CampaignLinks } from "./campaign-links";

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
      <CampaignLinks
        signedIn={viewer !== null}
        following={following}
        unclaimed={role === "gm" ? await countAuthors(viewer, id) : 0}
        {...wording}
      />
    </>
  );
  const activeRole = freezes(haltOf(campaign)) ? null : role;
  const needsCharacter = activeRole === "player" && !characters.some(({ own }) => own);
  const newCharacter = (activeRole === "gm" || activeRole === "player") && (
    <a className={needsCharacter ? "button primary" : "button"} href={paths.newCharacter(id)}>
      {t(role === "gm" ? "characters.newNpc" : "characters.new")}
    </a>
  );

  return (
    <Page title={campaign.title} lead={lead}>
      <ContinueReading scenes={scenes} t={t} />
      {needsCharacter && (
        <Empty>
          <p>{t("characters.needOne")}</p>
          {newCharacter}
        </Empty>
      )}
      {scenes.length === 0 && <Empty>{t(role === "gm" ? "scenes.noneForGm" : "scenes.none")}</Empty>}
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
          <p className="hint">{t(role === "gm" ? "characters.noneForGm" : "characters.none")}</p>
        ) : (
          <CharacterList characters={characters} t={t} />
        )}
        {activeRole === "gm" && <SheetLock {...wording} />}
      </Section>
      {campaign.houseStyle && (
        <Section title={t("campaigns.houseStyle")}>
          <p className="plain-text" lang={language}>
            {campaign.houseStyle}
          </p>
        </Section>
      )}
      {role && role !== "gm" && (
        <ConfirmedButton
          action={removeMemberAction}
          hidden={{ id }}
          summary={t("members.leave")}
          warning={t("members.leaveWarning")}
        >
          {t("members.leaveConfirm")}
        </ConfirmedButton>
      )}
    </Page>
  );
}

function NewScene({ open, cast, ...wording }: Wording & { open: boolean; cast: Face[] }): ReactNode {
  const { campaign, t } = wording;
  return (
    <Disclosure summary={t("scenes.open")} open={open}>
      <Form action={createSceneAction} hidden={{ campaignId: campaign.id }}>
        <Input name="title" label={t("scenes.title")} required autoComplete="off" />
        <Select
          name="kind"
          label={t("scenes.kind")}
          hint={t("scenes.kindHint")}
          choices={SCENE_KINDS.map((value) => ({ value, label: t(`scenes.kinds.${value}`) }))}
        />
        <ClientMessages of={["common"]}>
          <AudienceField
            name="cast"
            label={t("scenes.cast")}
            characters={cast}
            gmTitle={roleName("gm", wording)}
            initial={EVERYONE}
          />
        </ClientMessages>
        <Submit>{t("scenes.create")}</Submit>
      </Form>
    </Disclosure>
  );
}
