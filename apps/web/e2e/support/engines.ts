// Browsers that Playwright cannot drive. Each is opened as { goto(url), run(script), photograph(file), close() }.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "../../../server/test/support/programs.ts";
import { freePort } from "../../../server/test/support/server.ts";

const PYTHON = "/usr/bin/python3";

const xvfb = findProgram("xvfb-run");
const firefox = findProgram("firefox-esr") ?? findProgram("firefox");
const webKitDriver = findProgram("WebKitWebDriver");
const miniBrowser = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
  .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
  .find(existsSync);

function onOwnScreen(command, env) {
  const child = spawn(xvfb, ["-a", "-s", "-screen 0 1400x1000x24", ...command], {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  const ended = once(child, "exit");
  const end = () => process.kill(-child.pid) && ended;
  return { child, end };
}

async function openWebKit() {
  const port = await freePort();
  const { end } = onOwnScreen([webKitDriver, "--host=127.0.0.1", `--port=${port}`], { LIBGL_ALWAYS_SOFTWARE: "1" });
  async function ask(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => ask("/status"), 60_000);
  const alwaysMatch = { "webkitgtk:browserOptions": { binary: miniBrowser, args: ["--automation"] } };
  const session = `/session/${(await ask("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    run: (script) => ask(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    photograph: async (file) => writeFileSync(file, await ask(`${session}/screenshot`), "base64"),
    close: () => ask(session, undefined, "DELETE").finally(end),
  };
}

async function openFirefox(downloads) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    timeout: 120_000,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    photograph: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

function openChromium87(downloads) {
  const { child, end } = onOwnScreen([PYTHON, fileURLToPath(new URL("chromium-87.py", import.meta.url)), downloads], {
    QTWEBENGINE_DISABLE_SANDBOX: "1",
    QTWEBENGINE_CHROMIUM_FLAGS: "--disable-gpu --no-proxy-server",
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const command = (name) => async (argument) => {
    child.stdin.write(`${JSON.stringify([name, argument])}\n`);
    return JSON.parse((await answers.next()).value);
  };
  return { goto: command("goto"), run: command("run"), photograph: command("photograph"), close: end };
}

export const ENGINES = [
  {
    name: "WebKit",
    agent: /AppleWebKit\/605/,
    packages: "webkit2gtk-driver xvfb xauth",
    isInstalled: Boolean(xvfb && webKitDriver && miniBrowser),
    // Under automation it saves no files.
    downloads: false,
    open: openWebKit,
  },
  {
    name: "Firefox",
    agent: /Firefox\//,
    packages: "firefox-esr",
    isInstalled: Boolean(firefox),
    downloads: true,
    open: openFirefox,
  },
  {
    name: "Chromium 87",
    agent: /Chrome\/87\./,
    packages: "python3-pyqt5.qtwebengine xvfb xauth",
    isInstalled: Boolean(xvfb) && spawnSync(PYTHON, ["-c", "import PyQt5.QtWebEngineWidgets"]).status === 0,
    downloads: true,
    open: openChromium87,
  },
];
