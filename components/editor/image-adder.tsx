"use client";

import { type KeyboardEvent, memo, type ReactNode, type RefObject, useId, useRef, useState } from "react";
import { uploadImageAction } from "@/app/_actions/posts";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { useScripted } from "@/components/ui/use-scripted";
import { formDataOf } from "@/lib/form-fields";
import { IMAGE_TYPES, MAX_IMAGE_BYTES, MAX_IMAGE_MEGABYTES } from "@/lib/limits";
import { insertText } from "./editing";

interface Props {
  campaignId: string;
  /** The text that the image goes into. */
  area: RefObject<HTMLTextAreaElement | null>;
}

export const ImageAdder = memo(function ImageAdder({ campaignId, area }: Props): ReactNode {
  const t = useT();
  const box = useRef<HTMLDetailsElement>(null);
  function add(markup: string): void {
    if (box.current) box.current.open = false;
    if (area.current) insertText(area.current, `\n${markup}\n`);
  }
  return (
    <details ref={box} className="disclosure needs-script">
      <summary>{t("composer.image")}</summary>
      {useScripted() && <ImageFields campaignId={campaignId} onAdd={add} />}
    </details>
  );
});

/** Its inputs have no names: they stand inside the post's form, and must not be sent with it. */
function ImageFields({ campaignId, onAdd }: { campaignId: string; onAdd(markup: string): void }): ReactNode {
  const t = useT();
  const id = useId();
  const file = useRef<HTMLInputElement>(null);
  const alt = useRef<HTMLInputElement>(null);
  const [tooLarge, setTooLarge] = useState(false);
  const { send, state, pending } = useForm(uploadImageAction, ({ data = "" }) => {
    for (const input of [file.current, alt.current]) if (input) input.value = "";
    onAdd(data);
  });

  function upload(): void {
    const image = file.current?.files?.[0];
    const oversized = (image?.size ?? 0) > MAX_IMAGE_BYTES;
    setTooLarge(oversized);
    if (oversized) return;
    if (!pending) send(formDataOf({ campaignId, image: image ?? "", alt: alt.current?.value ?? "" }));
  }

  // Enter would otherwise submit the post's form.
  function uploadOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    upload();
  }

  return (
    <div className="stack">
      <div className="field">
        <label htmlFor={`${id}-file`}>{t("composer.imageFile", { limit: MAX_IMAGE_MEGABYTES })}</label>
        <input id={`${id}-file`} ref={file} type="file" accept={IMAGE_TYPES} />
      </div>
      <div className="field">
        <label htmlFor={`${id}-alt`}>{t("composer.imageAlt")}</label>
        <input id={`${id}-alt`} ref={alt} onKeyDown={uploadOnEnter} />
        <p className="hint">{t("composer.imageHint")}</p>
      </div>
      {(tooLarge || state.error) && (
        <p role="alert" className="form-error">
          {tooLarge ? t("errors.imageTooLarge", { limit: MAX_IMAGE_MEGABYTES }) : state.error?.message}
        </p>
      )}
      <button type="button" className="button self-start" onClick={upload} aria-disabled={pending}>
        {t("composer.addImage")}
      </button>
    </div>
  );
}
