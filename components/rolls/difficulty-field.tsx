"use client";

import type { ReactNode } from "react";
import { Input } from "@/components/ui/fields";
import { useT } from "@/components/ui/translations";
import type { DifficultyPreset } from "@/lib/rules/contract";
import { signed } from "@/lib/text";
import { scoped } from "@/messages/translate";

interface Props {
  name?: string;
  presets: readonly DifficultyPreset[];
  value: string;
  onChange(value: string): void;
}

export function DifficultyField({ name = "difficulty", presets, value, onChange }: Props): ReactNode {
  const t = useT();
  const written = presets.some((preset) => preset.value < 0) ? signed : String;
  return (
    <div className="stack gap-2">
      <Input
        name={name}
        label={t("rolls.difficulty")}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
        className="max-w-28"
        autoComplete="off"
      />
      <div className="needs-script flex flex-wrap gap-1.5">
        {presets.map((preset) => (
          <button
            key={preset.id}
            type="button"
            className="chip"
            aria-pressed={value === String(preset.value)}
            onClick={() => onChange(String(preset.value))}
          >
            {scoped(t, "dice")(`difficulties.${preset.id}`)} {written(preset.value)}
          </button>
        ))}
      </div>
    </div>
  );
}
