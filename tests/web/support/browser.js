// Headless browsers, and the page as a user meets it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };

function find(variable, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? candidates.find(existsSync);
  assert(path, `Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

export function launch() {
  const executablePath = find("CHROMIUM", "chromium", "chromium-browser");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The system's own Firefox, driven over WebDriver BiDi. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", "firefox-esr", "firefox"),
  });
}

/** One browser for a file of tests. The result opens a tab that lasts as long as a test. */
export function sharedBrowser(browser = launch()) {
  after(async () => (await browser).close());
  return async (t, address, options) => {
    const tab = await Tab.open(await browser, address, options);
    t.after(() => tab.close());
    return tab;
  };
}

export class Tab {
  /** Script errors, and requests to anywhere but the server. */
  faults = [];

  static async open(browser, address, options = {}) {
    const tab = new Tab();
    tab.page = await browser.newPage({ viewport: LAPTOP, ...options });
    tab.page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    tab.page.on("request", (request) => {
      if (new URL(request.url()).hostname !== "127.0.0.1") tab.faults.push(request.url());
    });
    tab.page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) tab.faults.push(message.text());
    });
    await tab.page.goto(address);
    return tab;
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  get session() {
    return new URL(this.page.url()).hash.split("/")[1];
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  cell(title) {
    return this.page.locator(`.cell[aria-label^=${JSON.stringify(`${title}: `)}]`);
  }

  sees(text) {
    return this.page.locator("main, #notices, dialog").getByText(text).first().waitFor();
  }

  /** The values on show, by the cells' titles. */
  async values() {
    const titles = await this.page.$$eval(".cell:not(.blank)", (cells) =>
      cells.map(({ title }) => title),
    );
    return Object.fromEntries(titles.map((title) => /^(.*): ([^,]*)/.exec(title).slice(1)));
  }

  /** The step on show, once there is one other than `previous`. */
  async step(previous) {
    const isNew = (old) => {
      const { id, step: kind } = document.querySelector(".teach")?.dataset ?? {};
      return id && id !== old && { id, kind };
    };
    const found = await this.page.waitForFunction(isNew, previous?.id, { polling: 10 });
    const { id, kind } = await found.jsonValue();
    return { id, kind, values: kind === "example" ? await this.values() : undefined };
  }

  /** Does something that moves the conversation on, and returns the next step. */
  async after(action) {
    const before = await this.step();
    await action();
    return this.step(before);
  }

  rules() {
    return this.page.locator(".rules .item-text").allTextContents();
  }

  /** The titles of the cells that have this class. */
  marked(mark) {
    return this.page.$$eval(`.cell.${mark}`, (cells) =>
      cells.map(({ title }) => title.split(": ")[0]),
    );
  }

  /** Types a rule and agrees to its first reading. */
  async addRule(sentence) {
    if (await this.button("Add any rule").isVisible()) await this.button("Add any rule").click();
    await this.page.locator("#reason").fill(sentence);
    await this.after(() => this.page.locator(".reading:not(.outdated) button").click());
  }

  go(step) {
    return this.page.getByRole("navigation").getByRole("link", { name: step }).click();
  }

  /** Chooses an option of the nth menu with this label. */
  choose(label, option, nth = 0) {
    return this.page
      .getByRole("combobox", { name: label })
      .nth(nth)
      .selectOption({ label: option });
  }

  /** `files` is from names to contents. */
  async dropFiles(files) {
    await this.page.locator(".drop").waitFor();
    const dataTransfer = await this.page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of entries)
          transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
    await this.page.dispatchEvent(".drop", "drop", { dataTransfer });
  }

  async chooseFile(label, name, content) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(label).click(),
    ]);
    await chooser.setFiles({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
  }

  phase(name) {
    return this.page.locator(`.finish[data-phase=${name}]`).waitFor();
  }

  /** Firefox reports no downloads to its driver, so the file is caught on its way out. */
  async download(label) {
    await this.page.evaluate(() => {
      window.saved = new Promise((resolve) => {
        let blob;
        URL.createObjectURL = (object) => ((blob = object), "");
        HTMLAnchorElement.prototype.click = async function () {
          const bytes = [...new Uint8Array(await blob.arrayBuffer())];
          resolve({ name: this.download, text: await blob.text(), bytes });
        };
      });
    });
    await this.button("Download…").click();
    await this.button(label).click();
    const file = await this.page.evaluate(() => window.saved);
    await this.page.keyboard.press("Escape");
    return file;
  }

  /** Fails on any violation that axe-core finds, in the light scheme or the dark one. */
  async checkAccessibility() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await this.page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"], preload: false }),
      );
      assert.deepEqual(
        violations.map(
          ({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
        [],
      );
    }
  }
}
