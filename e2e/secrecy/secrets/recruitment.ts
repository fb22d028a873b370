export const recruitmentSecrets = [];
