// npm runs this before it packs the project, and that includes an install from a git URL. It also runs it after
// installing a checkout's own packages, which is the first of the steps here and must not set off the others.
import { realpathSync } from "node:fs";
import { root } from "./project.js";
import { buildSite } from "./steps.js";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;
const packing = ["pack", "publish"].includes(command) || realpathSync(project) !== realpathSync(root);

if (packing) await buildSite();
