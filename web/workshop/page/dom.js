export const byId = (id) => document.getElementById(id);

/** A string among `children` becomes text, never markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id, listener) {
  byId(id).addEventListener("click", listener);
}

/** Has the author choose files. */
export function pick(receive) {
  const picker = element("input", { type: "file", multiple: true, onchange: () => receive([...picker.files]) });
  picker.click();
}
