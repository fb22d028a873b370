import { remember } from "@/components/ui/browser-store";
import { enter, type FormValues, valuesOf, writtenFields } from "./form-values";
import { keepUnsaved, recallUnsaved } from "./unsaved";

/** Only the fields that were changed, so that someone else's changes to the others are not undone. */
type Changes = { name: string; from: string[]; to: string[] }[];

/** `outdated` means that the text that was being changed has itself changed since. */
export type Restored = "restored" | "outdated" | null;

const same = (one: string[] = [], other: string[] = []): boolean => one.join().trim() === other.join().trim();

/** Keeps what is written in a form in the browser until it is sent, with the choices that go with it, such as who may read it. */
export class FormKeeper {
  constructor(
    private readonly form: HTMLFormElement,
    private readonly storageKey: string,
    /** What the form held before it was touched. */
    private served: FormValues,
  ) {}

  restore(): Restored {
    const { form, served } = this;
    const [now, written] = [valuesOf(form), writtenFields(form)];
    const kept = recallUnsaved<Changes>(this.storageKey) ?? [];
    const unsaved = kept.filter(({ name, to }) => name in served && !same(to, served[name]));
    const hasWriting = unsaved.some(({ name }) => written.includes(name));
    for (const { name, to } of hasWriting ? unsaved : []) {
      // On a slow connection, someone may have begun to write before this script arrived.
      const early = written.includes(name) && !same(now[name], served[name]) && !same(now[name], to);
      enter(form, name, early ? [[...to, ...(now[name] ?? [])].join("\n\n")] : to);
    }
    this.keep();
    if (!hasWriting) return null;
    return unsaved.every(({ name, from }) => same(from, served[name])) ? "restored" : "outdated";
  }

  readonly keep = (): void => {
    if (!this.keepIfWritten()) remember(this.storageKey, null);
  };

  /** For when the page closes: another tab may have kept its own text for this form since. */
  readonly keepIfWritten = (): boolean => {
    const [changes, written] = [this.changes(), writtenFields(this.form)];
    const parts = changes.flatMap(({ name, to }) => (written.includes(name) ? to : [])).filter((text) => text.trim());
    if (parts.length > 0) keepUnsaved(this.storageKey, changes, parts);
    return parts.length > 0;
  };

  discard(): void {
    for (const { name, from } of this.changes()) enter(this.form, name, from);
    this.keep();
  }

  sent(): void {
    this.served = valuesOf(this.form);
    this.keep();
  }

  private changes(): Changes {
    return Object.entries(valuesOf(this.form))
      .map(([name, to]) => ({ name, from: this.served[name] ?? [], to }))
      .filter(({ from, to }) => !same(from, to));
  }
}
