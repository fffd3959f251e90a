// One side of the page: a log that keeps the next control in view, and a composer below it.

import { Composer } from "./composer.js";
import { fromTemplate } from "./dom.js";
import { firstControl } from "./log.js";

const MARGIN = 8;

export class Pane {
  log = null;
  #scroller;
  #shortcut;
  #composer;
  /** False while the visitor has scrolled back to read. */
  #following = true;
  #placed = 0;

  constructor(element, acting) {
    element.append(fromTemplate("pane"));
    this.element = element;
    this.heading = element.querySelector(".places");
    this.#scroller = element.querySelector(".log");
    this.#shortcut = element.querySelector(".to-controls");
    this.#composer = new Composer(element, () => this.log.channel.id, acting);
    this.#scroller.onscroll = () => {
      if (this.visible) this.#following = this.#scroller.scrollTop >= this.#placed - MARGIN;
      this.#offerShortcut();
    };
    this.#shortcut.onclick = () => {
      this.#reveal(this.log.withControls());
      this.focus();
    };
    new ResizeObserver(() => this.settle()).observe(this.#scroller);
  }

  get visible() {
    return this.element.offsetParent !== null;
  }

  show(log, hint) {
    this.#composer.describe(hint);
    if (log === this.log) return;
    this.log = log;
    this.#scroller.replaceChildren(log.element);
    this.follow();
  }

  follow() {
    this.#following = true;
  }

  /** To be called when the log has changed. */
  settle() {
    if (!this.log || !this.visible) return;
    if (this.#following) this.#reveal(this.log.latest());
    this.#offerShortcut();
  }

  /** On the control with this id if it is still there, and otherwise on the next to press. */
  focus(id) {
    const article = this.log?.withControls();
    const same = id && article?.querySelector(`[data-id="${CSS.escape(id)}"]:enabled`);
    (same || firstControl(article) || this.#scroller).focus({ preventScroll: true });
  }

  /** Scrolls as far down as leaves the article in view, or its end if it is too tall. */
  #reveal(article) {
    const scroller = this.#scroller;
    const top = article ? article.offsetTop : scroller.scrollHeight;
    const end = article ? top + article.offsetHeight + MARGIN - scroller.clientHeight : top;
    scroller.scrollTop = Math.max(top, end);
    this.#placed = scroller.scrollTop;
    this.#following = true;
  }

  #offerShortcut() {
    const control = firstControl(this.log?.withControls())?.getBoundingClientRect();
    const frame = this.#scroller.getBoundingClientRect();
    this.#shortcut.hidden =
      !control || (control.top >= frame.top && control.bottom <= frame.bottom);
  }
}
