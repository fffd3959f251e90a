// The line at the foot of a pane: talk, and the list of slash commands.

import { openCommand, runTyped } from "./command.js";
import { ask } from "./connection.js";
import { button, notice, word } from "./dom.js";
import { labelled, moveWithArrows } from "./menu.js";

export class Composer {
  #input;
  #list;
  #channel;
  #acting;
  #draft;

  /** `channel()` gives the id of the channel on show. */
  constructor(pane, channel, acting) {
    const foot = pane.querySelector(".foot");
    this.#input = foot.querySelector("input");
    this.#list = foot.querySelector(".commands");
    this.#channel = channel;
    this.#acting = acting;
    this.#draft = `draft-${pane.id}`;
    this.#input.value = sessionStorage.getItem(this.#draft) ?? "";
    this.#input.oninput = () => this.#typed();
    foot.querySelector(".slash").onclick = () =>
      this.#list.hidden ? this.#offer("") : this.#shut();
    foot.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      return this.#submit(this.#input.value.trim());
    };
    foot.onkeydown = (event) => {
      if (event.key !== "Escape") return moveWithArrows(event);
      this.#shut();
      this.#input.focus();
    };
    document.addEventListener("click", (event) => foot.contains(event.target) || this.#shut());
  }

  describe(hint) {
    this.#input.placeholder = this.#input.ariaLabel = hint;
  }

  #set(text) {
    this.#input.value = text;
    sessionStorage.setItem(this.#draft, text);
    this.#shut();
  }

  #typed() {
    const text = this.#input.value;
    sessionStorage.setItem(this.#draft, text);
    return text.startsWith("/") ? this.#offer(text.slice(1).toLowerCase()) : this.#shut();
  }

  #shut() {
    this.#list.hidden = true;
    this.#list.replaceChildren();
  }

  #place() {
    return { channel: this.#channel(), acting: this.#acting };
  }

  async #offer(typed) {
    const text = this.#input.value;
    const commands = await ask("commands", { channel: this.#channel() });
    if (text !== this.#input.value) return;
    const pick = (command) => {
      if (text.startsWith("/")) this.#set("");
      this.#shut();
      this.#input.focus();
      return openCommand(command, this.#place());
    };
    const options = commands
      .filter(({ name }) => ` ${name}`.includes(` ${typed.trim()}`))
      .map((one) =>
        button(".option", () => pick(one), labelled({ ...one, label: `/${one.name}` })),
      );
    this.#list.replaceChildren(...options);
    this.#list.hidden = !options.length;
  }

  async #submit(text) {
    if (!text) return;
    this.#set("");
    this.#acting();
    try {
      if (text.startsWith("/")) await this.#run(text);
      else await ask("write", { channel: this.#channel(), text });
    } catch (problem) {
      this.#set(this.#input.value || text);
      throw problem;
    }
  }

  async #run(text) {
    const commands = await ask("commands", { channel: this.#channel() });
    const line = text.slice(1).replace(/\s+/g, " ");
    const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`${name} `));
    if (command) return runTyped(command, line.slice(command.name.length), this.#place());
    this.#set(text);
    notice(word("no-command"));
    return this.#offer("");
  }
}
