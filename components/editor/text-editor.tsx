"use client";

import { type ClipboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Field } from "@/components/ui/fields";
import { useField } from "@/components/ui/form";
import { Prose } from "@/components/ui/page";
import { useT } from "@/components/ui/translations";
import { useLazy } from "@/components/ui/use-lazy";
import { insertText } from "./editing";
import type { EditorSetup } from "./editor-setup";
import type { Preview } from "./engine";
import { ImageAdder } from "./image-adder";
import { handleShortcut, Toolbar } from "./toolbar";

const PREVIEW_DELAY_MS = 200;

const loadEngine = (): Promise<typeof import("./engine")> => import("./engine");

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
  const engine = useLazy(loadEngine, touched || value !== "");
  const [preview, setPreview] = useState<Preview | null>(null);

  useEffect(() => {
    if (!engine) return;
    const timer = setTimeout(() => setPreview(engine.preview(value, setup, characterName, t)), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [engine, value, setup, characterName, t]);

  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const marked = engine?.richTextToMarks(event.clipboardData.getData("text/html"));
    if (!marked) return;
    event.preventDefault();
    insertText(event.currentTarget, marked);
  }

  const edit = (change: (area: HTMLTextAreaElement) => void): void => void (area.current && change(area.current));
  const send = onSend ?? (() => area.current?.form?.requestSubmit());
  const html = value.trim() ? (preview?.html ?? serverPreview) : "";
  return (
    <div className="stack gap-3">
      <Field name={name} label={label}>
        {(control) => (
          <div className="editor">
            <Toolbar edit={edit} />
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
      {preview?.problem && preview.problem !== error && <p className="aside warning">{preview.problem}</p>}
      {remedy}
      {html && (
        <section className="preview" aria-label={t("composer.preview")}>
          <span className="eyebrow">{t("composer.preview")}</span>
          <Prose html={html} lang={setup.language} />
          {preview?.hints.map((hint, index) => (
            <p key={index} className="style-hint">
              {hint}
            </p>
          ))}
        </section>
      )}
      <div className="folds">
        <ImageAdder
          campaignId={setup.campaignId}
          onAdd={(markup) => edit((element) => insertText(element, `\n${markup}\n`))}
        />
        {children}
      </div>
    </div>
  );
}
