import type { LaunchOptions } from "@playwright/test";

/** `cargo xtask` finds or installs the browser, and names it in this variable. */
export const CHROMIUM: LaunchOptions = {
  executablePath: process.env.LANESHEET_CHROMIUM,
  args: ["--disable-quic", "--disable-sync"],
};
