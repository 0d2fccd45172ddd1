// npm runs this to pack the library, or to install it from git or from a folder. It is plain
// JavaScript because a fresh clone has nothing yet that runs TypeScript.
import { execSync } from "node:child_process";

const { npm_command: command, INIT_CWD: startedIn } = process.env;
const onlyFetchingTools = /^(install|ci|update)$/.test(command) && startedIn === process.cwd();

// Progress goes to stderr, since `npm pack` prints its result on stdout.
if (!onlyFetchingTools) execSync("npm run build -- --library", { stdio: ["ignore", 2, 2] });
