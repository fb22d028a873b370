export const moderationSecrets = [];
