export const THEME_COOKIE = "bitacora.theme";
