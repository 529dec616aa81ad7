import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web/test-results",
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. No test is about how long anything takes.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: chromium } },
});
