import accounts from "./accounts.json";
import admin from "./admin.json";
import archive from "./archive.json";
import book from "./book.json";
import calls from "./calls.json";
import campaigns from "./campaigns.json";
import characters from "./characters.json";
import common from "./common.json";
import composer from "./composer.json";
import dice from "./dice.json";
import downloads from "./downloads.json";
import { errors } from "./errors";
import faults from "./faults.json";
import game from "./game.json";
import guides from "./guides.json";
import hints from "./hints.json";
import home from "./home.json";
import inbox from "./inbox.json";
import ledger from "./ledger.json";
import lifecycle from "./lifecycle.json";
import live from "./live.json";
import mail from "./mail.json";
import members from "./members.json";
import ownData from "./own-data.json";
import posts from "./posts.json";
import recruitment from "./recruitment.json";
import review from "./review.json";
import rolls from "./rolls.json";
import { rules } from "./rules";
import scenes from "./scenes.json";
import search from "./search.json";
import sheets from "./sheets.json";
import signals from "./signals.json";
import turns from "./turns.json";
import verify from "./verify.json";

export const en = {
  accounts,
  admin,
  archive,
  book,
  calls,
  campaigns,
  characters,
  common,
  composer,
  dice,
  downloads,
  errors,
  faults,
  game,
  guides,
  hints,
  home,
  inbox,
  ledger,
  lifecycle,
  live,
  mail,
  members,
  ownData,
  posts,
  recruitment,
  review,
  rolls,
  rules,
  scenes,
  search,
  sheets,
  signals,
  turns,
  verify,
};
