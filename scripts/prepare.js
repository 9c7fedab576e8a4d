// Builds the CLI when npm installs this repository from git, which runs no other script.
import { execSync } from "node:child_process";

// pnpm runs `prepare` after each install too, so without this the two would call each other.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // npx would inherit the flag of `npm install --global`, and then fail.
  /** @param {string} command */
  const pnpm = (command) =>
    execSync(`npx --global=false -y pnpm@12 ${command}`, {
      stdio: "inherit",
      // CI lets pnpm replace the node_modules that npm has just made, without asking.
      env: { ...process.env, CI: "true", TURBO_TELEMETRY_DISABLED: "1" },
    });

  pnpm("install --frozen-lockfile");
  pnpm("run build --filter=queenstone");
}
