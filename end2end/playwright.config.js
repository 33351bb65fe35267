import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 8391);
const path = "/school/reversi/";

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests" },
    { name: "other-browsers", testDir: "other-browsers", workers: 1 },
    { name: "screen-reader", testDir: "screen-reader" },
  ],
  expect: { toMatchAriaSnapshot: { pathTemplate: "snapshots/{arg}{ext}" } },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  reporter: "dot",
  use: {
    baseURL: `http://localhost:${port}${path}`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 10_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node ../scripts/serve.mjs ../dist ${port} ${path}`, port },
});
