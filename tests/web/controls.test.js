// The menus in Chromium's accessibility tree, and a picture that rests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { suite } from "./suite.js";

const { site, arrive } = await suite();

/** What Chromium gives a screen reader, and a way to do as one does. */
async function treeOf(player) {
  const devTools = await player.page.context().newCDPSession(player.page);
  const read = async () => {
    const { nodes } = await devTools.send("Accessibility.getFullAXTree");
    return nodes
      .filter(({ ignored }) => !ignored)
      .map(({ role, name, description, properties, backendDOMNodeId }) => ({
        role: role.value,
        name: name?.value.trim() ?? "",
        description: description?.value ?? "",
        isFocused: properties.some(({ name, value }) => name === "focused" && value.value),
        backendNodeId: backendDOMNodeId,
      }));
  };
  const find = async (role, name, test = () => true) => {
    let found;
    const isIt = (node) => node.role === role && name.test(node.name) && test(node);
    await player.until(`a ${role} ${name}`, async () => (found = (await read()).find(isIt)));
    return found;
  };
  const call = async (name, functionDeclaration) => {
    const { backendNodeId } = await find("button", name);
    const { object } = await devTools.send("DOM.resolveNode", { backendNodeId });
    await devTools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
  };
  return {
    find,
    focused: (name) => find("button", name, (node) => node.isFocused),
    focus: (name) => call(name, "function () { this.focus(); }"),
    // As a browser's own default action does.
    activate: (name) =>
      call(name, `function () {
        for (const type of ["mousedown", "mouseup"]) this.dispatchEvent(new MouseEvent(type, { bubbles: true }));
        this.click();
      }`),
  };
}

test("a screen reader reads and works the menus through the accessibility tree", async (t) => {
  const player = await arrive(t);
  await player.enter(`${site.url}?set=speech=false,scan_ms=600,scan_loops=0,max_fps=15`);
  const tree = await treeOf(player);
  await tree.find("dialog", /^Welcome/, ({ description }) => /is your switch/.test(description));
  await tree.activate(/^Ready for rhythm/);
  await tree.focused(/^Press to start/);
  await player.press("Escape");
  for (const name of [/^Settings/, /^Timing/]) await tree.activate(name);
  assert.notEqual((await tree.find("button", /^Speed, 100%$/)).description, "");
  for (const name of [/^Speed/, /^125%/]) await tree.activate(name);
  await tree.find("button", /^Speed, 125%$/);

  await tree.focus(/^Back/);
  await player.frames();
  const heard = player.heard.length;
  await sleep(3000);
  assert.equal(player.heard.length, heard, "the scan waits for the reader");
  assert.doesNotMatch(await player.page.locator("#announcements").textContent(), /Timing|Speed|Back/);

  // A switch chooses what the reader has reached, and has the scan again.
  await player.press();
  await tree.find("dialog", /^Settings$/);
  await tree.focused(/^Back/);
});

test("the page that the focus leaves stays until a reader has looked, and then goes", async (t) => {
  const player = await arrive(t);
  await player.loadOnly(site.url, "controls");
  const titlesAfterTurn = await player.page.evaluate(async () => {
    const buttons = [{ name: [["Back", "en"]], hint: "", place: [0, 0, 1, 1] }];
    for (const [page, title] of ["Left", "Entered"].entries()) {
      controls.showControls(JSON.stringify({ page, title: [[title, "en"]], text: [], buttons, focus: 0 }));
    }
    await new Promise((resolve) => setTimeout(resolve));
    return [...document.querySelectorAll("#controls h1")].map((heading) => heading.textContent.trim());
  });
  assert.deepEqual(titlesAfterTurn, ["Entered", "Left"]);
  await player.sees(() => document.getElementById("controls").textContent.trim() === "Entered Back");
});

test("the start button tells a reader of the next one, which starts the game for it", async (t) => {
  const player = await arrive(t);
  await player.knock(`${site.url}?set=max_fps=15`);
  const tree = await treeOf(player);
  assert.match((await tree.focused(/^Press your switch/)).description, /screen reader, move to the next button/);
  await tree.activate(/^Start with my screen reader/);
  await tree.focused(/^New to a switch/);
});

test("a resting menu is not drawn, until a press", async (t) => {
  const player = await arrive(t);
  await player.enter(`${site.url}?set=speech=false,scan_ms=600,scan_loops=1`);
  const draws = () => player.page.evaluate(() => window.draws);
  await player.until("the picture to rest", async () => {
    const before = await draws();
    await sleep(3000);
    return before > 0 && (await draws()) === before;
  });
  const before = await draws();
  await player.press();
  await player.until("a frame", async () => (await draws()) > before);
});
