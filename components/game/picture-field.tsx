"use client";

import { type ReactNode, useId } from "react";
import { uploadPictureAction } from "@/app/_actions/sheets";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { formDataOf } from "@/lib/form-fields";
import { IMAGE_TYPES } from "@/lib/limits";
import { paths } from "@/lib/paths";

interface Props {
  label: string;
  imageId: string | null;
  onChange(imageId: string): void;
  campaignId: string;
}

/** Uploads as soon as a file is chosen: the sheet holds only the image's id. */
export function PictureField({ label, imageId, onChange, campaignId }: Props): ReactNode {
  const t = useT();
  const id = useId();
  const { send, state, pending } = useForm(uploadPictureAction, ({ data = "" }) => onChange(data));
  return (
    <div className="field" aria-busy={pending}>
      <label htmlFor={id}>{label}</label>
      {imageId ? (
        <div className="flex items-center gap-3">
          <img src={paths.image(imageId)} alt={label} className="sheet-picture" />
          <button id={id} type="button" className="button quiet danger" onClick={() => onChange("")}>
            {t("game.removePicture")}
          </button>
        </div>
      ) : (
        <input
          id={id}
          type="file"
          accept={IMAGE_TYPES}
          onChange={({ currentTarget }) => send(formDataOf({ campaignId, image: currentTarget.files?.[0] ?? "" }))}
        />
      )}
      {state.error && (
        <p role="alert" className="field-error">
          {state.error.message}
        </p>
      )}
    </div>
  );
}
