// One channel's messages, and which of them should be in view.

import { ask } from "./connection.js";
import { make, notice, word } from "./dom.js";
import { drawMessage } from "./message.js";

const CONTROLS = "button.control:enabled";

export class Log {
  element = make("div.messages");
  /** Messages that would have notified, and whether anything changed, since it was last seen. */
  unseen = { notices: 0, changes: false };
  #articles = new Map();
  #pressing = new Set();
  #latest = null;
  #acting;

  /** `acting()` is called when the visitor uses a control here. */
  constructor(channel, acting) {
    this.channel = channel;
    this.#acting = acting;
  }

  put(message) {
    const old = this.#articles.get(message.id);
    const article = drawMessage(message, (control, values) => this.#use(message, control, values));
    this.#articles.set(message.id, article);
    if (old) old.replaceWith(article);
    else this.element.append(article);
    const answered = this.#pressing.delete(message.id);
    if (answered || (!old && (message.rows.length || message.private))) this.#latest = message.id;
    this.unseen.changes = true;
    if (!old && message.notifies) this.unseen.notices += 1;
  }

  remove(id) {
    this.#articles.get(id)?.remove();
    this.#articles.delete(id);
  }

  /** The message that holds the next thing to press: the one just used, or else the newest. */
  withControls() {
    const latest = this.#articles.get(this.#latest);
    if (latest?.querySelector(CONTROLS)) return latest;
    const usable = [...this.#articles.values()].filter((one) => one.querySelector(CONTROLS));
    return usable.at(-1);
  }

  /** The newest answer to the visitor, which need not have controls. */
  latest() {
    return this.#articles.get(this.#latest) ?? this.withControls();
  }

  async #use(message, control, values) {
    if (this.#pressing.has(message.id)) return notice(word("one-press"));
    this.#pressing.add(message.id);
    this.#acting();
    try {
      await ask("use", { message: message.id, control: control.id, values });
    } finally {
      this.#pressing.delete(message.id);
    }
  }
}

export const firstControl = (article) => article?.querySelector(CONTROLS);
