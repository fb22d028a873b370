import archive from "./archive.json";
import book from "./book.json";
import faults from "./faults.json";
import formulas from "./formulas.json";
import general from "./general.json";
import guards from "./guards.json";
import lifecycle from "./lifecycle.json";
import mail from "./mail.json";
import moderation from "./moderation.json";
import notes from "./notes.json";
import recruitment from "./recruitment.json";
import search from "./search.json";
import turns from "./turns.json";

export const errors = {
  ...archive,
  ...book,
  ...faults,
  ...formulas,
  ...general,
  ...guards,
  ...lifecycle,
  ...mail,
  ...moderation,
  ...notes,
  ...recruitment,
  ...search,
  ...turns,
};
