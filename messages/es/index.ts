import accounts from "./accounts.json";
import calls from "./calls.json";
import campaigns from "./campaigns.json";
import characters from "./characters.json";
import common from "./common.json";
import composer from "./composer.json";
import dice from "./dice.json";
import errors from "./errors.json";
import formulaErrors from "./formula-errors.json";
import hints from "./hints.json";
import game from "./game.json";
import home from "./home.json";
import inbox from "./inbox.json";
import ledger from "./ledger.json";
import members from "./members.json";
import posts from "./posts.json";
import review from "./review.json";
import rolls from "./rolls.json";
import { rules } from "./rules";
import scenes from "./scenes.json";
import sheets from "./sheets.json";
import verify from "./verify.json";

export const es = {
  accounts,
  calls,
  campaigns,
  characters,
  common,
  composer,
  dice,
  errors: { ...errors, ...formulaErrors },
  game,
  hints,
  home,
  inbox,
  ledger,
  members,
  posts,
  review,
  rolls,
  rules,
  scenes,
  sheets,
  verify,
};
