import type { Field, TextField } from "../fields/field";
import type { Phrase, Say } from "../phrase";
import type { ListEntry, Section, SheetItem, SheetPanel } from "./contract";

interface FormParts {
  line(id: string): TextField;
  prose(id: string): TextField;
  list(id: string, fields: Field[]): Field;
  section(id: string, fields: Field[], hint?: Phrase): Section;
}

/** What a sheet's form is built from. Each is named by its id, in the system's `sheet`, `add` or `sections` messages. */
export function formParts(say: Say): FormParts {
  const line = (id: string): TextField => ({ id, type: "text", label: say(`sheet.${id}`), default: "", maxLength: 80 });
  return {
    line,
    prose: (id) => ({ ...line(id), maxLength: 5000, multiline: true }),
    list: (id, fields) => ({
      id,
      type: "list",
      label: say(`sheet.${id}`),
      addLabel: say(`add.${id}`),
      default: [],
      maxRows: 30,
      fields,
    }),
    section: (id, fields, hint = say(`sectionHints.${id}`)) => ({
      id,
      title: say(`sections.${id}`),
      hint,
      private: true,
      fields,
    }),
  };
}

interface ViewParts {
  panel(id: string, items: SheetItem[]): SheetPanel;
  texts<Id extends string>(sheet: Record<NoInfer<Id>, string>, ...ids: Id[]): SheetItem[];
  list(id: string, entries: ListEntry[]): SheetItem[];
}

/** The same for a sheet as it is read. An empty text or list is left out. */
export function viewParts(say: Say): ViewParts {
  return {
    panel: (id, items) => ({ title: say(`sections.${id}`), private: true, items }),
    texts: (sheet, ...ids) =>
      ids.filter((id) => sheet[id] !== "").map((id) => ({ type: "text", label: say(`sheet.${id}`), text: sheet[id] })),
    list: (id, entries) => (entries.length === 0 ? [] : [{ type: "list", label: say(`sheet.${id}`), entries }]),
  };
}
