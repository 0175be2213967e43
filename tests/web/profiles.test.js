// Carrying, removing and bringing back profiles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HELPED } from "./player.js";
import { goTo, save, settleIn } from "./steps.js";
import { suite } from "./suite.js";

const { site, arrive } = await suite();

test("a bookmark or a file brings a profile to a wiped browser, and a removed one comes back", async (t) => {
  const monday = await arrive(t);
  await settleIn(monday, site.url + HELPED);
  await monday.choose(/^Profiles/);
  const file = await save(monday, /^Save as a file/);
  const title = await monday.page.title();
  await monday.choose(/^Save as a bookmark/);
  await monday.sees(() => location.hash);
  const bookmark = await monday.page.evaluate(() => location.href);
  assert.match(await monday.page.title(), /Player/);
  await monday.choose(/^OK/);
  await monday.sees((title) => !location.hash && document.title === title, title);
  await monday.leave();

  const tuesday = await arrive(t);
  await tuesday.enter(bookmark);
  await tuesday.hears(/^The profile Player is restored/);
  await tuesday.drop({ "copy.ron": file.text.replace(`"Player"`, `"<b>Ada</b>"`) });
  await tuesday.hears(/^The profile <b>Ada<\/b> is restored/);

  await goTo(tuesday, /^Profiles/, /^Remove this/, /^Remove it/);
  await tuesday.hears(/^Who is playing/);
  assert.ok(!(await tuesday.items()).includes("<b>Ada</b>"));
  await goTo(tuesday, /^Bring back/, /^<b>Ada/);
  assert.ok((await tuesday.items()).includes("<b>Ada</b>"));
});
