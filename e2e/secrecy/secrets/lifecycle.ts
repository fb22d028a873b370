export const lifecycleSecrets = [];
