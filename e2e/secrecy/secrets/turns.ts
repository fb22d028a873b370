export const turnsSecrets = [];
