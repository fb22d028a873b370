import { type Audience, EVERYONE } from "./policy/audience";
import { readWholeNumber } from "./text";

/** A form's values, in the types that the input schemas expect. */
export class FormFields {
  constructor(private readonly data: FormData) {}

  /** The reverse of `values`. */
  static of(values: Record<string, string[]>): FormFields {
    const data = new FormData();
    for (const [name, list] of Object.entries(values)) for (const value of list) data.append(name, value);
    return new FormFields(data);
  }

  has(name: string): boolean {
    return this.data.has(name);
  }

  list(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === "string");
  }

  /** With the line ends that were typed: browsers send every one as CRLF. */
  text(name: string): string {
    return (this.list(name)[0] ?? "").replaceAll("\r\n", "\n");
  }

  texts<Name extends string>(...names: Name[]): Record<Name, string> {
    return Object.fromEntries(names.map((name) => [name, this.text(name)])) as Record<Name, string>;
  }

  flag(name: string): boolean {
    return this.text(name) !== "";
  }

  number(name: string): number | undefined {
    return readWholeNumber(this.text(name));
  }

  /** Undefined when it is blank or broken, for the input's schema to refuse. */
  json(name: string): unknown {
    try {
      return JSON.parse(this.text(name));
    } catch {
      return undefined;
    }
  }

  file(name: string): File | undefined {
    const value = this.data.get(name);
    return value && typeof value !== "string" && value.size > 0 ? value : undefined;
  }

  /** Everyone only when that was chosen and nobody is ticked: whatever is missing or unclear narrows it. */
  audience(name: string): Audience {
    const ticked = this.list(`${name}.to`);
    return this.text(name) === EVERYONE && ticked.length === 0 ? EVERYONE : ticked;
  }

  /** What to fill the form with again. */
  values(): Record<string, string[]> {
    const names = [...new Set(this.data.keys())].filter((name) => !/^\$|password/i.test(name));
    return Object.fromEntries(names.map((name) => [name, this.list(name)]));
  }
}

export function formDataOf(fields: Record<string, string | Blob>): FormData {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}
