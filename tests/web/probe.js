// Runs first in a page of a stock browser, and is the other end of `stock-browser.js`.

{
  const outbox = [];
  let isSending = false;

  /** One request at a time, so that messages keep their order. */
  async function tell(...message) {
    outbox.push(message);
    if (isSending) return;
    isSending = true;
    while (outbox.length) await fetch("probe/told", { method: "POST", body: JSON.stringify(outbox.splice(0)) });
    isSending = false;
  }
  window.tellProbe = tell;

  /** A beacon outlives the page, whose last moments can fail too. */
  const complain = (text) => navigator.sendBeacon("probe/told", JSON.stringify([["pageerror", { message: text }]]));
  addEventListener("error", ({ message }) => complain(message));
  const { error } = console;
  console.error = (...parts) => (complain(parts.join(" ")), error(...parts));

  HTMLAnchorElement.prototype.click = async function () {
    tell("download", this.download, [...new Uint8Array(await blobs.get(this.href).arrayBuffer())]);
  };
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };

  // The page's policy forbids `eval`, so each task is a module.
  new EventSource("probe/tasks").onmessage = ({ data: task }) =>
    import(`./probe-task.js?${task}`)
      .then((module) => module.default())
      .then(
        (value) => tell(task, { value }),
        (failure) => tell(task, { failure: `${failure}` }),
      );
}
