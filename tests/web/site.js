// The built game on localhost.

import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT = process.env.SITE ?? fileURLToPath(new URL("../../dist/web/", import.meta.url));
const SUB_PATH = "/class-3/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** The folder of the game's modules, which is named for the build. */
export const GAME = readdirSync(BUILT).find((name) => name.startsWith("game-"));
export const INDEX = readFileSync(join(BUILT, "index.html"), "utf8");

/**
 * Serves the built game from a sub-path, with `files` beside it. A file that is a function is given
 * the response to write. `bare.html` is the page without its script, for tests of single modules.
 */
export async function serve(files = {}) {
  const requests = [];
  const bare = INDEX.replace(/<script.*<\/script>/, "");
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const name = pathname.startsWith(SUB_PATH) ? decodeURI(pathname.replace(/\/$/, "/index.html").slice(SUB_PATH.length)) : "";
    const body = { "bare.html": bare, ...files }[name] ?? (await readFile(join(BUILT, name)).catch(() => undefined));
    if (typeof body === "function") return body(response);
    response.statusCode = body ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, requests, close };
}
