"use client";

import { type ClipboardEvent, type ReactNode, useRef, useState } from "react";
import { Field } from "@/components/ui/fields";
import { useField } from "@/components/ui/form";
import { Prose } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import { useLazy } from "@/components/ui/use-lazy";
import { scoped } from "@/messages/translate";
import { insertText } from "./editing";
import type { EditorSetup } from "./editor-setup";
import { ImageAdder } from "./image-adder";
import { PreviewText } from "./preview-text";
import { handleShortcut, Toolbar } from "./toolbar";
import { usePreview } from "./use-preview";

const loadPasting = (): Promise<typeof import("@/lib/narration/paste")> => import("@/lib/narration/paste");

interface Props {
  name: string;
  label: string;
  value: string;
  onChange(value: string): void;
  setup: EditorSetup;
  characterName?: string | null;
  /** The server's, for a browser without JavaScript. */
  serverPreview?: string | undefined;
  /** Ctrl+Enter. By default it submits the form. */
  onSend?(): void;
  /** Offered under what is wrong with the text. */
  remedy?: ReactNode;
  /** Further disclosures, beside the one for images. */
  children?: ReactNode;
}

export function TextEditor({
  name,
  label,
  value,
  onChange,
  setup,
  characterName = null,
  serverPreview,
  onSend,
  remedy,
  children,
}: Props): ReactNode {
  const t = useT();
  const area = useRef<HTMLTextAreaElement>(null);
  const { error } = useField(name);
  const [touched, setTouched] = useState(false);
  const [first] = useState(value);
  const inUse = touched || value !== first;
  const preview = usePreview({ text: value, setup, characterName }, inUse);
  const pasting = useLazy(loadPasting, inUse);

  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const marked = pasting?.richTextToMarks(event.clipboardData.getData("text/html"));
    if (!marked) return;
    event.preventDefault();
    insertText(event.currentTarget, marked);
  }

  const send = onSend ?? (() => area.current?.form?.requestSubmit());
  const hasPreview = value.trim() !== "" && (preview ? preview.blocks.length > 0 : Boolean(serverPreview));
  const problem = preview?.problem && scoped(t, "errors")(preview.problem.code, preview.problem.values);
  return (
    <div className="stack gap-3">
      <Field name={name} label={label}>
        {(control) => (
          <div className="editor">
            <Toolbar area={area} />
            <textarea
              {...control}
              ref={area}
              rows={7}
              lang={setup.language}
              placeholder={t(
                setup.style.mode === "story" ? "composer.storyPlaceholder" : "composer.markdownPlaceholder",
              )}
              value={value}
              onChange={(event) => onChange(event.currentTarget.value)}
              onFocus={() => setTouched(true)}
              onPaste={paste}
              onKeyDown={(event) =>
                event.key === "Enter" && (event.ctrlKey || event.metaKey) ? send() : handleShortcut(event)
              }
            />
          </div>
        )}
      </Field>
      {problem && problem !== error && <p className="aside warning">{problem}</p>}
      {remedy}
      {hasPreview && (
        <section className="preview" aria-label={t("composer.preview")}>
          <span className="eyebrow">{t("composer.preview")}</span>
          {preview ? (
            <PreviewText blocks={preview.blocks} lang={setup.language} />
          ) : (
            <Prose html={serverPreview ?? ""} lang={setup.language} />
          )}
          {preview?.hints.map(({ kind, excerpt }, index) => (
            <p key={index} className="style-hint">
              {t(`hints.${kind}`, { excerpt })}
            </p>
          ))}
        </section>
      )}
      <div className="folds">
        <ImageAdder campaignId={setup.campaignId} area={area} />
        {children}
      </div>
    </div>
  );
}
