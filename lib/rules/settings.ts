import type { RuleSystem, Setting, Settings } from "./contract";

/** Every setting of the system and no other: the stored value where it is a legal one, otherwise the default. */
export function settingsInForce(system: RuleSystem, stored: Record<string, unknown>): Settings {
  return Object.fromEntries(
    system.settings.map((setting) => {
      const value = stored[setting.id];
      return [setting.id, isLegalValue(setting, value) ? value : setting.default];
    }),
  );
}

export function isLegalValue(setting: Setting, value: unknown): value is boolean | number {
  if (setting.type === "boolean") return typeof value === "boolean";
  return typeof value === "number" && Number.isInteger(value) && value >= setting.min && value <= setting.max;
}
