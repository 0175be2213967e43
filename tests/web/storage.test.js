// The page's storage by itself, in real tabs. `tabs.test.js` has it under the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./suite.js";

const { site, arrive } = await suite();

/** Gives the page `write(path, text)`, `contents(folder)` and `stored()`, the database's own texts. */
async function open(tab) {
  await tab.loadOnly(site.url, "storage", "files");
  await tab.page.evaluate(() => {
    const decode = (bytes) => new TextDecoder().decode(bytes);
    const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    window.write = (path, text) => storage.write(path, new TextEncoder().encode(text));
    window.contents = (folder) => `${storage.list(folder).map((name) => decode(storage.read(`${folder}/${name}`))).sort()}`;
    window.stored = async () => {
      const database = await outcome(indexedDB.open("beatcrawl"));
      const all = await outcome(database.transaction("files").objectStore("files").getAll());
      return `${all.map((bytes) => (bytes.length > 100 ? "large" : decode(bytes))).sort()}`;
    };
    return storage.open();
  });
  return tab;
}

/** As a tab is while it is frozen, or in the back-forward cache. */
async function deaf(tab) {
  await tab.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  return tab;
}

test("each tab sees what the other writes, changes and removes", async (t) => {
  const one = await open(await arrive(t));
  const two = await open(await one.anotherTab());
  await one.page.evaluate(() => (write("replays/ada/1.ron", "first"), write("replays/ada/2.ron", "second")));
  await two.sees(() => contents("replays/ada") === "first,second");
  await two.page.evaluate(() => (write("replays/ada/1.ron", "changed"), storage.remove("replays/ada/2.ron")));
  await one.sees(() => contents("replays/ada") === "changed");
  assert.deepEqual(await one.page.evaluate(() => storage.list("replays/ada")), ["1.ron"]);
  assert.equal(await one.page.evaluate(() => stored()), "changed");
});

test("a tab that has missed the other's news loses none of its files, and catches up as it wakes", async (t) => {
  const one = await open(await arrive(t));
  await one.page.evaluate(() => write("unfinished/ada/run.ron", "begun"));
  await one.sees(async () => (await stored()) === "begun");
  const two = await open(await deaf(await one.anotherTab()));
  await one.page.evaluate(() => (write("levels/Drums-1.zip", "one's"), write("unfinished/ada/run.ron", "further")));
  await one.sees(async () => (await stored()) === "further,one's");

  assert.equal(await two.page.evaluate(() => contents("levels")), "");
  await two.page.evaluate(() => (write("levels/Drums-1.zip", "two's"), storage.remove("unfinished/ada/run.ron")));
  await one.sees(() => contents("levels") === "one's,two's");
  await two.page.evaluate(() => document.dispatchEvent(new Event("resume")));
  await two.sees(() => contents("levels") === "one's,two's" && contents("unfinished/ada") === "further");

  await one.page.evaluate(() => write("levels/Flute-1.zip", "later"));
  await one.sees(async () => (await stored()).includes("later"));
  await two.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await two.sees(() => contents("levels") === "later,one's,two's");

  await open(one);
  assert.equal(await one.page.evaluate(() => contents("levels")), "later,one's,two's");
  for (const name of await one.page.evaluate(() => storage.list("levels"))) assert.match(name, /^[\w-]+\.zip$/);
  await one.page.evaluate(() => storage.list("levels").forEach((name) => storage.remove(`levels/${name}`)));
  await one.sees(async () => (await stored()) === "further");
});

test("what the first release stored opens, and can be replaced and removed", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url);
  await tab.page.evaluate(async () => {
    localStorage["beatcrawl/set-aside/ada-1/profiles/ada.ron"] = "Zo\xc3\xab";
    const request = indexedDB.open("beatcrawl", 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore("files");
      for (const name of ["a", "b"]) files.put(new TextEncoder().encode(name), `levels/${name}-1.zip`);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  await open(tab);
  const found = () => [contents("levels"), storage.folders("set-aside"), contents("set-aside/ada-1/profiles")];
  assert.deepEqual(await tab.page.evaluate(found), ["a,b", ["ada-1"], "Zoë"]);
  await tab.page.evaluate(() => (write("levels/a-1.zip", "new"), storage.remove("levels/b-1.zip")));
  await tab.sees(async () => (await stored()) === "new");
});

test("a song stays in the database until it is read", async (t) => {
  const tab = await open(await arrive(t));
  await tab.page.evaluate(() => (write("music/a.ogg", "song"), write("analyses/a.ron", "beats")));
  await tab.sees(async () => (await stored()) === "beats,song");
  await open(tab);
  const read = () =>
    tab.page.evaluate(() => {
      try {
        return contents("music");
      } catch (error) {
        return error.name;
      }
    });
  assert.equal(await tab.page.evaluate(() => contents("analyses")), "beats");
  assert.equal(await read(), "NotYet");
  await tab.until("the song", async () => (await read()) === "song");
  assert.equal(await read(), "NotYet");
});

test("full storage is told once, files can still be deleted, and a move loses nothing", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url);
  await tab.setQuota(1 << 20);
  await open(tab);
  const failures = [];
  tab.page.on("console", (line) => line.type() === "warning" && failures.push(line.text()));
  await tab.page.evaluate(() => write("unfinished/ada/run.ron", "begun"));
  await tab.page.evaluate(() => write("levels/old-1.zip", "old"));
  await tab.sees(async () => (await stored()) === "begun,old");
  await tab.page.evaluate(() => {
    // Noise, which no browser can compress.
    storage.write("replays/ada/run.ron", Uint8Array.from({ length: 2 << 20 }, () => 256 * Math.random()));
    storage.remove("unfinished/ada/run.ron");
  });
  await tab.until("a second try", () => failures.length >= 2);
  await tab.page.evaluate(() => storage.remove("levels/old-1.zip"));
  await tab.sees(async () => (await stored()) === "begun");
  const [first, second] = await tab.page.evaluate(() => [files.takeMessage(), files.takeMessage()]);
  assert.match(first, /^This browser's storage is full.* Delete replays or levels/);
  assert.equal(second, undefined);

  await tab.setQuota(1 << 30);
  await tab.sees(async () => (await stored()) === "large");
});

test("what could not be saved is tried as the page is left, and no try undoes a later change", async (t) => {
  const tab = await open(await arrive(t));
  const other = await open(await tab.anotherTab());
  await tab.page.evaluate(() => {
    window.setTimeout = () => 1;
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    write("replays/ada/1.ron", "old");
    write("replays/ada/2.ron", "unwanted");
  });
  await tab.sees(() => /not letting the game save/.test(files.takeMessage()));
  await tab.page.evaluate(() => (write("replays/ada/1.ron", "new"), storage.remove("replays/ada/2.ron")));
  assert.equal(await tab.page.evaluate(() => stored()), "");
  await tab.page.evaluate(() => void (IDBTransaction.prototype.commit = commit));
  await tab.loadOnly(site.url);
  await other.sees(async () => (await stored()) === "new");
});
