import { typeInto } from "@/components/ui/type-into";
import { unfoldAround } from "@/components/ui/unfold";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** By field: its text, or the choices that are made in it. */
export type FormValues = Record<string, string[]>;

const CONTROLS =
  ":is(input, select, textarea)[name]:not([type=hidden], [type=file], [type=password], [data-keeps-itself] *)";

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>(CONTROLS)];
}

function isBox(control: Control): control is HTMLInputElement & { type: "checkbox" | "radio" } {
  return control.type === "checkbox" || control.type === "radio";
}

export function valuesOf(form: HTMLFormElement): FormValues {
  const values: FormValues = {};
  for (const control of controlsOf(form)) {
    const own = (values[control.name] ??= []);
    if (!isBox(control) || control.checked) own.push(control.value);
  }
  return values;
}

/** The fields that hold words. */
export function writtenFields(form: HTMLFormElement): string[] {
  return controlsOf(form).flatMap(({ type, name }) => (type === "textarea" || type === "text" ? name : []));
}

/** Fills a field in, and unfolds whatever hides it. */
export function enter(form: HTMLFormElement, name: string, values: string[]): void {
  const [text = ""] = values;
  for (const control of controlsOf(form).filter((one) => one.name === name)) {
    unfoldAround(control);
    if (isBox(control)) {
      if (control.checked !== values.includes(control.value)) control.click();
    } else if (takes(control, text)) typeInto(control, text);
  }
}

function takes(control: Control, value: string): boolean {
  return !(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === value);
}
