export const THEME_COOKIE = "bitacora.theme";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export function themeFor(chosen: string | undefined): Theme {
  return THEMES.find((one) => one === chosen) ?? "auto";
}
