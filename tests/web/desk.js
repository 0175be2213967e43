// A private display and sound card, for browsers that cannot run headless.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Programs that are given `env` run on the desk. */
export async function openDesk() {
  const home = mkdtempSync(join(tmpdir(), "desk-"));
  const socket = join(home, "pulse.sock");
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, PULSE_SERVER: `unix:${socket}` };
  const start = (program, args) => spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const display = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x360x24"]);
  env.DISPLAY = `:${parseInt(await once(display.stdout, "data"))}`;
  const modules = [`module-native-protocol-unix auth-anonymous=1 socket=${socket}`, "module-null-sink norewinds=1"];
  const options = ["-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"];
  const sound = start("pulseaudio", [...options, ...modules.flatMap((module) => ["-L", module])]);
  while (!existsSync(socket)) await sleep(20);
  // An idle sink takes two seconds to wake, unless somebody is listening.
  const ear = start("parec", ["--latency-msec=10"]);
  ear.stdout.resume();
  const close = async () => {
    await Promise.all([ear, sound, display].map((child) => child.kill() && once(child, "exit")));
    rmSync(home, { recursive: true, force: true });
  };
  return { env, close };
}
