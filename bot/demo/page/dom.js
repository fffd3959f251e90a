// Small tools for building the page, and its words.

let words = {};

export const word = (key) => words[key];

export function setWords(given) {
  words = given;
  translate(document);
}

export function translate(root) {
  for (const element of root.querySelectorAll("[data-word]")) {
    element.textContent = word(element.dataset.word);
  }
  return root;
}

export const find = (selector) => document.querySelector(selector);

export const fromTemplate = (id) => translate(find(`template#${id}`).content.cloneNode(true));

/** `make("a.link", { href }, "text")`. Strings become text, and empty children are left out. */
export function make(description, properties = {}, ...children) {
  const [tag, ...classes] = description.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (description, onclick, ...children) =>
  make(`button${description}`, { type: "button", onclick }, ...children);

/** Shows a dialog, which Escape, its cross or a press outside it closes. */
export function openDialog(kind, title, ...children) {
  const close = button(".close", () => dialog.close(), "×");
  close.ariaLabel = word("close");
  const body = make("div.body", {}, make("h2", {}, title), ...children, close);
  const dialog = make(`dialog.${kind}`, { ariaLabel: title }, body);
  dialog.onclose = () => dialog.remove();
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && event.detail < 2) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

let fading;

/** Says what happened, for a few seconds. */
export function notice(text) {
  find("#notice").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => find("#notice").replaceChildren(), 6000);
}
