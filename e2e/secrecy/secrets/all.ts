import { accountSecrets } from "./accounts";
import { archiveSecrets } from "./archive";
import { callSecrets } from "./calls";
import { gameSecrets } from "./game";
import { inboxSecrets } from "./inbox";
import { lifecycleSecrets } from "./lifecycle";
import { moderationSecrets } from "./moderation";
import { placeSecrets } from "./places";
import { longSceneSecrets, postSecrets } from "./posts";
import { readersSecrets } from "./readers";
import { recruitmentSecrets } from "./recruitment";
import { revisionSecrets } from "./revisions";
import { rollSecrets } from "./rolls";
import { searchSecrets } from "./search";
import { turnsSecrets } from "./turns";

export const SECRETS = [
  ...postSecrets,
  ...revisionSecrets,
  ...rollSecrets,
  ...callSecrets,
  ...placeSecrets,
  ...accountSecrets,
  ...gameSecrets,
  ...archiveSecrets,
  ...inboxSecrets,
  ...lifecycleSecrets,
  ...moderationSecrets,
  ...readersSecrets,
  ...recruitmentSecrets,
  ...searchSecrets,
  ...turnsSecrets,
  // Last, or its many posts would crowd the others out of a mail.
  ...longSceneSecrets,
];
