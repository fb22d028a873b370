import common from "./common.json";
import d20 from "./d20.json";
import freeform from "./freeform.json";
import fudge from "./fudge.json";
import nosolo from "./nosolo.json";
import ryf from "./ryf.json";

export const rules = { common, d20, freeform, fudge, nosolo, ryf };
