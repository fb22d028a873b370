// Loaded into a command, it kills it just before its Nth renaming, removal or flush of a file.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

let left = Number(process.env.DIE_AT_STEP);
for (const name of ["renameSync", "rmSync", "fsyncSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (--left === 0) process.kill(process.pid, "SIGKILL");
    return real(...args);
  };
}
syncBuiltinESMExports();
