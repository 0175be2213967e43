// The page's address, as far as the start page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME, serve } from "./site.js";
import { short, suite } from "./suite.js";

const elsewhere = await serve({ "short.ron": short("Short") });
test.after(elsewhere.close);
const served = {
  "moved.ron": (response) => response.writeHead(302, { Location: `${elsewhere.url}short.ron` }).end(),
  "huge.zip": (response) => response.writeHead(200, { "Content-Length": 361 << 20 }).write("PK"),
};
const { site, arrive } = await suite(served);

/** The text of the level that `?level=` gives the game, or else what the player is told. */
async function follow(tab, address) {
  await tab.loadOnly(`${site.url}?level=${address}`, "files");
  return tab.page.evaluate(async () => {
    await files.followLink();
    return files.takeMessage() ?? new TextDecoder().decode(files.takeArrival().bytes);
  });
}

test("a link's level is the site's newest, or the last one seen if the site fails or hangs", async (t) => {
  const tab = await arrive(t);
  for (const version of ["first", "second"]) {
    served["drums.ron"] = version;
    assert.equal(await follow(tab, "drums.ron"), version);
  }
  for (const failure of [(response) => response.destroy(), (response) => response.writeHead(503).end(), () => {}]) {
    served["drums.ron"] = failure;
    assert.equal(await follow(tab, "drums.ron"), "second");
  }
  delete served["drums.ron"];
  assert.match(await follow(tab, "drums.ron"), /^drums.ron cannot be opened: .* 404. Check the link/);
});

test("a link reaches no other site and no file past the limit, and says what to do", async (t) => {
  const tab = await arrive(t);
  assert.match(await follow(tab, `${elsewhere.url}short.ron`), /^short.ron .* must be on the same site .* Download it/);
  assert.match(await follow(tab, "moved.ron"), /^moved.ron could not be downloaded. Check/);
  assert.match(await follow(tab, "huge.zip"), /^huge.zip .* larger than 360 MiB. Use a shorter song/);
  assert.deepEqual(elsewhere.requests, []);
});

test("a pasted address gives its feed or the last copy, and one that may not be fetched says to open the file", async (t) => {
  const tab = await arrive(t);
  const open = (response, body) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(body);
  const feeds = { "shut.xml": "<rss/>", "news.xml": (response) => open(response, "<rss>today</rss>") };
  const news = await serve(feeds);
  t.after(news.close);
  await tab.loadOnly(site.url, "files");
  await tab.page.evaluate(() => files.listen(() => window.arrived()));
  const paste = (name) =>
    tab.page.evaluate(async (address) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", address);
      await new Promise((resolve) => {
        window.arrived = resolve;
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      });
      return files.takeMessage() ?? new TextDecoder().decode(files.takeArrival().bytes);
    }, news.url + name);
  assert.match(await paste("shut.xml"), /cannot fetch .* open its file/);
  assert.equal(await paste("news.xml"), "<rss>today</rss>");
  for (const failure of [(response) => response.destroy(), (response) => open(response, " ".repeat(9 << 20))]) {
    feeds["news.xml"] = failure;
    assert.equal(await paste("news.xml"), "<rss>today</rss>");
  }
});

test("a download that crawls does not block the start, and one that hangs is given up", async (t) => {
  const tab = await arrive(t);
  let trickle;
  served["slow.zip"] = (response) => (trickle = setInterval(() => response.write("PK"), 500));
  t.after(() => clearInterval(trickle));
  await tab.knock(`${site.url}?level=slow.zip`);
  assert.match(await tab.page.locator("#status").innerText(), /^slow.zip is still downloading/);
  clearInterval(trickle);
  await tab.page.getByText("slow.zip could not be downloaded").waitFor();
});

test("if the game's own download hangs, the player can try again", async (t) => {
  const stuck = await serve({ [`${GAME}/beatcrawl.wasm.gzip`]: (response) => response.write("\x1f") });
  t.after(stuck.close);
  const tab = await arrive(t);
  await tab.knock(stuck.url);
  assert.match(await tab.page.getByRole("alert").innerText(), /^The game could not be downloaded/);
  assert.equal(await tab.page.locator("#start").innerText(), "Press your switch to try again");
});

test("options may be spaced and end in a comma, and give the page and a bookmark their titles", async (t) => {
  const tab = await arrive(t);
  const query = "?level=packs/drums.zip%3Fv=2&preset=relaxed%20&set=scan_ms = 3000, text_size=150,&set=mono=true+speech=false";
  await tab.loadOnly(site.url + query, "address", "door");
  const title = "drums.zip, relaxed, scan_ms=3000, text_size=150, mono=true, speech=false – Beatcrawl";
  const seen = await tab.page.evaluate(() => {
    const titleAfter = (step) => (step(), document.title);
    const steps = [address.open, () => address.showBookmark("code", "Ada"), address.hideBookmark];
    return [door.preset(), door.assignments(), steps.map(titleAfter)];
  });
  assert.deepEqual(seen, ["relaxed", ["scan_ms=3000", "text_size=150", "mono=true", "speech=false"], [title, "Ada", title]]);
});
