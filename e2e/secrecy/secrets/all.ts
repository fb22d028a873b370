import { accountSecrets } from "./accounts";
import { callSecrets } from "./calls";
import { gameSecrets } from "./game";
import { placeSecrets } from "./places";
import { postSecrets } from "./posts";
import { revisionSecrets } from "./revisions";
import { rollSecrets } from "./rolls";

export const SECRETS = [
  ...postSecrets,
  ...revisionSecrets,
  ...rollSecrets,
  ...callSecrets,
  ...placeSecrets,
  ...accountSecrets,
  ...gameSecrets,
];
