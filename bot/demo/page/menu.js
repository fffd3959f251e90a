// A message's menu or picker, opened. It is a dialog, so an edit of the message cannot shut it.

import { button, make, openDialog, word } from "./dom.js";

/** Calls `pick` with the chosen values, unless the dialog is closed first. */
export function openMenu(menu, pick) {
  const done = (values) => {
    dialog.close();
    pick(values);
  };
  const content = menu.most === 1 && menu.least === 1 ? oneOf(menu, done) : someOf(menu, done);
  const dialog = openDialog("menu", menu.label, content);
  dialog.onkeydown = moveWithArrows;
}

/** Up and down go through the buttons and fields of the element that handles the key. */
export function moveWithArrows(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll(".option input, button.option")];
  const here = stops.indexOf(document.activeElement);
  stops.at(here < 0 && step < 0 ? -1 : (here + step) % stops.length)?.focus();
}

export const labelled = ({ label, detail }) =>
  make("span", {}, make("b", {}, label), detail && make("small", {}, detail));

function oneOf(menu, done) {
  const options = menu.options.map((option) =>
    button(
      option.chosen ? ".option.chosen" : ".option",
      () => done([option.value]),
      labelled(option),
    ),
  );
  return make("div.options", {}, options);
}

function someOf(menu, done) {
  const boxes = menu.options.map(({ value, chosen }) =>
    make("input", { type: "checkbox", value, checked: chosen }),
  );
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const confirm = button(".confirm", () => done(chosen()), word("confirm"));
  const onchange = () => {
    confirm.disabled = chosen().length < menu.least || chosen().length > menu.most;
  };
  onchange();
  const options = boxes.map((box, index) =>
    make("label.option", {}, box, labelled(menu.options[index])),
  );
  return [make("div.options", { onchange }, options), confirm];
}
