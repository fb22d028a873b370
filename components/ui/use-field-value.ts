import { useState } from "react";
import { useField } from "./form";

/** State for a field, which starts from what was last sent when there is no JavaScript. */
export function useFieldValue(name: string, initial = ""): [string, (value: string) => void] {
  const { sent } = useField(name);
  return useState(sent ? (sent[0] ?? "") : initial);
}
