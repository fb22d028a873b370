export const liveSecrets = [];
