export const searchSecrets = [];
