// One slash command: read from a typed line, or filled in on a form.

import { ask, Problem } from "./connection.js";
import { button, make, openDialog, word } from "./dom.js";
import { labelled, moveWithArrows } from "./menu.js";

/** Runs `name:value name:value`, or opens the form if something is missing or not on offer. */
export function runTyped(command, line, place) {
  const given = readLine(command, line);
  const complete = command.options.every(({ name, required, choices }) =>
    name in given ? !choices.length || choices.some((one) => one.value === given[name]) : !required,
  );
  return complete ? run(command, given, place) : openCommand(command, place, given);
}

export function openCommand(command, place, given = {}) {
  if (!command.options.length) return run(command, {}, place);
  const filled = () => Object.fromEntries([...new FormData(form)].filter(([, text]) => text));
  const suggest = (option, typed) => {
    const { [option]: _, ...options } = filled();
    return ask("suggest", { channel: place.channel, name: command.name, options, option, typed });
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await run(command, filled(), place);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problem.textContent = error.message;
      submit.disabled = false;
    }
  };
  const fields = command.options.map((option) => field(option, given[option.name] ?? "", suggest));
  const problem = make("p.problem", { role: "alert" });
  const submit = make("button.confirm", {}, word("send"));
  const form = make("form", { onsubmit }, make("div.fields", {}, fields), problem, submit);
  const dialog = openDialog("command", `/${command.name}`, make("p", {}, command.detail), form);
  form.elements[0].focus(); // A long form scrolls, and the browser would focus the whole of it.
}

function run(command, options, { channel, acting }) {
  acting();
  return ask("command", { channel, name: command.name, options });
}

/** Text before the first name belongs to the first option. A choice may be given by its label. */
function readLine({ options }, line) {
  if (!options.length) return {};
  const names = new RegExp(`(?:^| )(${options.map(({ name }) => name).join("|")}):`, "i");
  const parts = [options[0].name, ...line.split(names)];
  const given = {};
  for (let index = 0; index < parts.length; index += 2) {
    const [name, text] = [parts[index].toLowerCase(), parts[index + 1].trim()];
    const { choices } = options.find((option) => option.name === name);
    const same = (other) => other.localeCompare(text, undefined, { sensitivity: "base" }) === 0;
    if (text)
      given[name] = choices.find((one) => same(one.value) || same(one.label))?.value ?? text;
  }
  return given;
}

function field({ name, detail, required, choices, suggests }, value, suggest) {
  const options = choices.map((choice) => new Option(choice.label, choice.value));
  const input = choices.length
    ? make("select", { name, required }, new Option("", ""), options)
    : make("input", { name, required, autocomplete: "off" });
  input.value = value;
  const label = make(
    "label",
    {},
    labelled({ label: required ? `${name} *` : name, detail }),
    input,
  );
  return suggests ? withSuggestions(label, input, suggest) : label;
}

function withSuggestions(label, input, suggest) {
  const list = make("div.options");
  const take = (choice) => {
    input.value = choice.value;
    input.form.querySelector(".confirm").focus();
    list.replaceChildren();
  };
  input.oninput = input.onfocus = async () => {
    const typed = input.value;
    const choices = await suggest(input.name, typed);
    if (typed !== input.value) return;
    list.replaceChildren(
      ...choices.map((one) => button(".option", () => take(one), labelled(one))),
    );
  };
  return make("div", { onkeydown: moveWithArrows }, label, list);
}
