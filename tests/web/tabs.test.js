// The game in two tabs, and with storage that is full.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HELPED } from "./player.js";
import { finish, goTo, save, settleIn } from "./steps.js";
import { short, suite } from "./suite.js";

const { site, arrive } = await suite();

test("two tabs keep both of two levels of one name, and report and delete each other's runs", async (t) => {
  const one = await arrive(t);
  await settleIn(one, site.url + HELPED);
  const two = await one.anotherTab();
  await two.enter(site.url + HELPED);

  await two.drop({ "theirs.ron": short("Twin") });
  await finish(two, "Twin");
  await two.choose(/^Leave the level/);
  await two.hasStored(/^replays\//);
  await two.page.close();
  await one.drop({ "mine.ron": short("Twin").replace("5: Exit", "9: Exit") });
  await one.hears(/^Press to start/);
  await one.press("Escape");

  await goTo(one, /^Levels/, /^Your levels/);
  assert.equal((await one.items()).filter((item) => item.startsWith("Twin")).length, 2);
  await goTo(one, /^Back/, /^Back/, /^Settings/, /^Replays/);
  const report = await save(one, /^Save a report/);
  assert.match(report.name, /^report-player-\d{4}-.*\.html$/);
  assert.match(report.text, /Twin/);
  await goTo(one, /^Delete my replays/, /^Delete them/);
  await one.until("no replay to be left", async () => !(await one.stored()).some((key) => key.startsWith("replays/")));
});

test("with storage full a level is played, the player is told once, and all is saved when there is room", async (t) => {
  const player = await arrive(t);
  await player.loadOnly(site.url);
  await player.setQuota(1);
  await settleIn(player, site.url + HELPED);
  await player.drop({ "short.ron": short("Short") });
  await player.hears(/storage is full/);
  await finish(player, "Short");
  assert.equal(player.heard.flat().filter((line) => /storage is full/.test(line)).length, 1);
  assert.deepEqual(await player.stored(), []);

  await player.setQuota(1 << 30);
  await player.hasStored(/^levels\/Short/);
  await player.hasStored(/^replays\//);
});
