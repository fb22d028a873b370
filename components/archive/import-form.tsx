"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { importArchiveAction } from "@/app/_actions/archive";
import { ProgressBar } from "@/components/downloads/progress-bar";
import { useProgress } from "@/components/downloads/use-progress";
import { Field } from "@/components/ui/fields";
import { ControlledForm, Submit } from "@/components/ui/form";
import type { FormState } from "@/components/ui/form-state";
import { useT } from "@/components/ui/translations";
import { useForm } from "@/components/ui/use-form";
import { paths } from "@/lib/paths";

type Answer = { id?: string; error?: { message: string } } | null;

/** With JavaScript the file goes to a route, which takes a large one and tells of its progress. */
export function ImportForm({ megabytes, tooLarge }: { megabytes: number; tooLarge: string }): ReactNode {
  const t = useT();
  const plain = useForm(importArchiveAction);
  const [state, setState] = useState<FormState | null>(null);
  const { progress, start, stop } = useProgress();
  const pending = progress !== null;

  function refuse(message: string): void {
    stop();
    setState({ error: { code: "archive", field: "archive", message } });
  }

  async function upload(file: File): Promise<void> {
    if (file.size > megabytes * 1024 * 1024) return refuse(tooLarge);
    setState({});
    const answer: Answer = await fetch(`${paths.uploadArchive}?progress=${start()}`, { method: "PUT", body: file })
      .then((response) => response.json())
      .catch(() => null);
    if (answer?.id) location.assign(paths.campaign(answer.id, "authors"));
    else refuse(answer?.error?.message ?? t("archive.import.noAnswer"));
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!pending) void upload(new FormData(event.currentTarget).get("archive") as File);
  }

  // The answer to the upload is what says how it ended, however long the file takes to send.
  const shown = progress?.state === "working" ? progress : progress && ({ state: "waiting", percent: 0 } as const);
  const label = t(
    progress?.state === "working" || progress?.state === "done" ? "archive.import.working" : "archive.import.waiting",
  );
  return (
    <ControlledForm
      control={{ ...plain, state: state ?? plain.state, pending, formProps: { ...plain.formProps, onSubmit } }}
    >
      <Field name="archive" label={t("archive.import.file")} hint={t("archive.import.fileHint", { limit: megabytes })}>
        {(control) => <input {...control} type="file" accept=".zip,application/zip" required />}
      </Field>
      <noscript>
        <p className="hint">{t("archive.import.noScript")}</p>
      </noscript>
      <Submit>{t("archive.import.submit")}</Submit>
      <ProgressBar progress={shown} label={label} />
    </ControlledForm>
  );
}
