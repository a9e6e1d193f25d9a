// Plays the page as a person does: by what it shows, with keys and clicks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { axeSource } from "./packages.mjs";

export class Player {
  /** Uncaught errors, and requests to any other host. */
  faults = [];

  constructor(host, page) {
    this.host = host;
    this.page = page;
    const isOwn = (url) => /^(blob|data):/.test(url) || url.startsWith(host.url);
    page.removeAllListeners("pageerror").removeAllListeners("request");
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => isOwn(request.url()) || this.faults.push(request.url()));
  }

  async open(path = "") {
    await this.page.goto(`${this.host.url}#/${path}`);
    await this.settle();
  }

  /** Opens a level by a link that carries its text. */
  openText(text, screen = "level") {
    return this.open(`${screen}?code=${deflateRawSync(text).toString("base64url")}`);
  }

  /** At par, and in person: a link's win is not recorded. */
  async winLevelTwo() {
    await this.open("level/2-multithreading");
    await this.press("1", "2", "1", "2");
  }

  async back() {
    await this.page.goBack();
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until the page has no more to do. */
  async settle() {
    await this.page.waitForFunction(async () => {
      const idle = () => document.querySelector("main") && !document.querySelector("[aria-busy=true]");
      while (!idle() || !(await new Promise((resolve) => setTimeout(() => resolve(idle())))))
        await new Promise((resolve) => setTimeout(resolve, 5));
      return true;
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key.replace(/^Shift\+(\d)$/, "Shift+Digit$1"));
      await this.settle();
    }
  }

  /** Sends all the keys before the page has answered or drawn any. */
  async burst(...keys) {
    await this.page.evaluate((all) => {
      for (const key of all) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys);
    await this.settle();
  }

  async pressUntil(key, selector) {
    for (let presses = 0; presses < 12 && !(await this.sees(selector)); presses++) await this.press(key);
  }

  /** A button or a link by its exact name, or anything by a pattern of its name. */
  control(name) {
    const options = { name, exact: true };
    return this.page.getByRole("button", options).or(this.page.getByRole("link", options)).first();
  }

  async click(...targets) {
    for (const target of targets) {
      // A control that is marked unavailable still answers a click, with its reason.
      const locator = typeof target === "string" || target instanceof RegExp ? this.control(target) : target;
      await locator.click({ force: (await locator.getAttribute("aria-disabled")) === "true" });
      await this.settle();
    }
  }

  at(selector) {
    return this.page.locator(selector);
  }

  async sees(selector) {
    return (await this.at(selector).count()) > 0;
  }

  async text(selector) {
    return (await this.at(selector).first().innerText()).replace(/\s+/g, " ");
  }

  /** Waits for `text` to appear in `selector`. */
  async finds(selector, text) {
    await this.at(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
  }

  /** The moves in the address. */
  async moves() {
    const hash = await this.page.evaluate(() => location.hash);
    return new URLSearchParams(hash.split("?")[1]).get("moves") ?? "";
  }

  /** Replaces all of the editor's text. */
  async write(text) {
    await this.at(".cm-content").focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  async editorText() {
    return (await this.at(".cm-line").allTextContents()).join("\n");
  }

  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async upload(control, name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.control(control).click()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Holds the screen to axe's rules, light and dark. */
  async audit() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axeSource);
    for (const [colorScheme, options] of [
      ["light", {}],
      ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      const found = await this.page.evaluate(async (only) => {
        const { violations } = await window.axe.run({ ...only, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
        );
      }, options);
      assert.deepEqual(found, [], `${colorScheme}: ${this.page.url()}`);
    }
  }
}
