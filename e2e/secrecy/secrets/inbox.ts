export const inboxSecrets = [];
