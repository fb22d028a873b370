export const readersSecrets = [];
