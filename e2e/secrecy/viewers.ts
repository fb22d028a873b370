/** Who looks. Each is named for what they are to the public campaign that most secrets are planted in. */
export const EVERYONE = [
  "guest",
  "outsider",
  "reader",
  "otherPlayer",
  "recipient",
  "author",
  "removedPlayer",
  "gm",
  "otherGm",
  "administrator",
];

export const ACCOUNTS = EVERYONE.filter((name) => name !== "guest");
export const PLAYERS = ["author", "recipient", "otherPlayer"];

export const NOBODY = [];
export const GM = ["gm"];
export const AUTHOR_AND_GM = ["author", "gm"];
export const RECIPIENT_AND_GM = ["recipient", "gm"];
export const BOTH_AND_GM = ["author", "recipient", "gm"];
