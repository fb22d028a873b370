export const archiveSecrets = [];
