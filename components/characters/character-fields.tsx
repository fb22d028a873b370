import type { ReactNode } from "react";
import { Input, TextArea } from "@/components/ui/fields";
import { ImageInput } from "@/components/ui/image-input";
import { MAX_IMAGE_MEGABYTES } from "@/lib/limits";
import type { T } from "@/messages/translate";

export function CharacterFields({
  character,
  t,
}: {
  character?: { name: string; description: string };
  t: T;
}): ReactNode {
  const limit = { limit: MAX_IMAGE_MEGABYTES };
  return (
    <>
      <Input
        name="name"
        label={t("characters.name")}
        defaultValue={character?.name}
        required={character !== undefined}
        autoComplete="off"
      />
      <TextArea
        name="description"
        label={t("characters.description")}
        hint={t("characters.descriptionHint")}
        defaultValue={character?.description}
      />
      <ImageInput
        name="portrait"
        label={t("characters.portrait")}
        hint={t("characters.portraitHint", limit)}
        tooLarge={t("errors.imageTooLarge", limit)}
      />
    </>
  );
}
