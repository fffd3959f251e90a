// The server on the left and the DMs on the right: on a phone, one at a time.

import { button, find, make, word } from "./dom.js";
import { Log } from "./log.js";
import { Pane } from "./pane.js";

export class Chat {
  #logs = new Map();
  #server = new Pane(find("#server"), () => this.#acting(this.#server));
  #dms = new Pane(find("#dms"), () => this.#acting(this.#dms));
  #front = this.#dms;
  #name = "";

  constructor() {
    for (const pane of [this.#server, this.#dms]) {
      tabOf(pane).onclick = () => this.#bringForward(pane);
    }
    document.addEventListener("visibilitychange", () => this.#redraw());
  }

  /** Forgets every message, since the server is about to send them all. */
  reset() {
    this.#logs.clear();
  }

  /** Shows the page, on the side that the visitor will want first. */
  open(name) {
    this.#name = name;
    const hasHand = this.#dms.log.withControls();
    const inThread = this.#server.log.channel.thread;
    this.#bringForward(hasHand && inThread ? this.#dms : this.#server);
    this.#front.focus();
  }

  apply({ channels, changed, gone }) {
    const focused = document.activeElement;
    const pane = [this.#server, this.#dms].find((one) => one.element.contains(focused));
    this.#setChannels(channels);
    for (const message of changed) this.#logs.get(message.channel).put(message);
    for (const log of this.#logs.values()) for (const id of gone) log.remove(id);
    this.#redraw();
    // An edit replaces the button that had the focus, and a new message outdates it.
    const outdated = focused.matches(".control") && !pane?.log.withControls()?.contains(focused);
    if (pane && (!focused.isConnected || outdated)) pane.focus(focused.dataset.id);
  }

  /** Follows a link to a channel. False if there is none of that id. */
  goTo(id) {
    const log = this.#logs.get(id);
    if (!log) return false;
    if (log !== this.#dms.log) this.#showInServer(log);
    this.#bringForward(log === this.#dms.log ? this.#dms : this.#server);
    this.#front.focus();
    return true;
  }

  #setChannels(channels) {
    for (const [id] of this.#logs)
      if (!channels.some((one) => one.id === id)) this.#logs.delete(id);
    for (const channel of channels) {
      const pane = channel === channels.at(-1) ? this.#dms : this.#server;
      if (this.#logs.has(channel.id)) {
        this.#logs.get(channel.id).channel = channel;
        continue;
      }
      const log = new Log(channel, () => this.#acting(pane));
      this.#logs.set(channel.id, log);
      if (pane === this.#dms) pane.show(log, word("write-dm"));
      else this.#showInServer(log);
    }
  }

  #showInServer(log) {
    this.#server.show(log, word(log.channel.thread ? "write-thread" : "write-channel"));
  }

  #acting(pane) {
    pane.follow();
    (pane === this.#dms ? this.#server : this.#dms).follow();
  }

  #bringForward(pane) {
    this.#front = pane;
    this.#redraw();
  }

  #redraw() {
    if (!this.#logs.size) return;
    const panes = [this.#server, this.#dms];
    for (const pane of panes) {
      pane.element.classList.toggle("front", pane === this.#front);
      tabOf(pane).ariaCurrent = String(pane === this.#front);
    }
    for (const pane of panes) {
      if (pane.visible && !document.hidden) pane.log.unseen = { notices: 0, changes: false };
    }
    const places = [...this.#logs.values()].filter((log) => log !== this.#dms.log);
    this.#drawPlaces(places);
    this.#dms.heading.replaceChildren(word("dms"), make("bdi", {}, this.#name));
    const wanting = places.filter((log) => log === this.#server.log || log.unseen.notices);
    const notices = badge(tabOf(this.#server), wanting) + badge(tabOf(this.#dms), [this.#dms.log]);
    document.title = `${notices ? `(${notices}) ` : ""}${this.#name} · Tinstar`;
    for (const pane of panes) pane.settle();
  }

  #drawPlaces(logs) {
    const heading = this.#server.heading;
    const ids = logs.map((log) => log.channel.id);
    if (String(ids) !== heading.dataset.ids) {
      heading.dataset.ids = ids;
      heading.replaceChildren(
        ...ids.map((id) => button("", () => this.goTo(id), make("span"), make("b"))),
      );
    }
    for (const [index, log] of logs.entries()) {
      const place = heading.children[index];
      place.firstChild.textContent = `${log.channel.thread ? "›" : "#"} ${log.channel.name}`;
      place.ariaCurrent = String(log === this.#server.log);
      if (log === this.#server.log) heading.scrollLeft = place.offsetLeft;
      badge(place, [log]);
    }
  }
}

const tabOf = (pane) => find(`#${pane.element.id}-tab`);

/** A count of what would have notified, or else a dot for any change. Returns the count. */
function badge(element, logs) {
  const notices = logs.reduce((sum, log) => sum + log.unseen.notices, 0);
  const mark = element.querySelector("b");
  mark.textContent = notices || "";
  mark.className = notices ? "badge" : logs.some((log) => log.unseen.changes) ? "dot" : "";
  return notices;
}
