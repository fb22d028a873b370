import { rowsOf, type Field, type Values } from "./field";

/** The ids of the images that these values show. */
export function picturesOf(fields: readonly Field[], values: Values): string[] {
  return fields.flatMap((field) => {
    if (field.type === "list") return rowsOf(field, values).flatMap((row) => picturesOf(field.fields, row));
    const value = values[field.id];
    return field.type === "picture" && typeof value === "string" ? [value] : [];
  });
}

/** Blanks every other picture: an imported sheet may name images of another campaign. */
export function keepPictures<V extends Values>(fields: readonly Field[], values: V, kept: readonly string[]): V {
  const changes = fields.flatMap((field): [string, unknown][] => {
    if (field.type === "list") {
      return [[field.id, rowsOf(field, values).map((row) => keepPictures(field.fields, row, kept))]];
    }
    return field.type === "picture" && !kept.some((id) => id === values[field.id]) ? [[field.id, null]] : [];
  });
  return { ...values, ...Object.fromEntries(changes) };
}
