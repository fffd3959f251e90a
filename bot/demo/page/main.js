// Joins the page's parts: who this tab is, and whether it shows the welcome or the chat.

import { Chat } from "./chat.js";
import { ask, connect } from "./connection.js";
import { find, fromTemplate, notice, openDialog, word } from "./dom.js";
import { setClock } from "./times.js";
import { adaptWelcome, offerSeats, setUpWelcome, speak } from "./welcome.js";

await speak(sessionStorage.getItem("language") ?? navigator.language);
const chat = new Chat();
let me = null;

function show(screen) {
  find("#welcome").hidden = screen !== "welcome";
  find("#chat").hidden = find("#tools").hidden = screen !== "chat";
  adaptWelcome(me !== null);
  if (screen === "chat") chat.open(me.name);
  else find("#games :checked").focus({ preventScroll: true });
}

/** The key is kept for this tab alone, so that another tab can be someone else. */
async function arrive(kind, fields) {
  me = await ask(kind, fields);
  sessionStorage.setItem("key", me.key);
}

async function comeBack() {
  const key = sessionStorage.getItem("key");
  if (!key) return show("welcome");
  try {
    await arrive("return", { key });
    show("chat");
  } catch (problem) {
    if (find("#connection").hidden) {
      sessionStorage.removeItem("key");
      me = null;
      show("welcome");
    }
    throw problem;
  }
}

async function sit(member) {
  await arrive("sit", { member });
  show("chat");
}

setUpWelcome({
  async deal(name, table) {
    if (!me) await arrive("enter", { name });
    const dealt = ask("deal", table);
    show("chat");
    await dealt;
    show("chat");
    if (table.people > 1) notice(word("guests"));
  },
  async look(name) {
    if (!me) await arrive("enter", { name });
    show("chat");
  },
});

connect({
  opened: comeBack,
  heard({ now, changes, unplayed }) {
    setClock(now);
    if (changes?.whole) chat.reset();
    if (changes) chat.apply(changes);
    if (unplayed) offerSeats(unplayed, sit);
  },
});

find("#again").onclick = () => show("welcome");
find("#skip").onclick = async () => {
  await ask("skip");
  notice(word("skipped"));
};

// An answer can come between the two halves of a double click, and put another button there.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("button")) {
      event.preventDefault();
      event.stopPropagation();
      notice(word("one-press"));
    }
  },
  { capture: true },
);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download])");
  if (link?.hash === "#hosting") {
    event.preventDefault();
    openDialog("hosting", word("hosting"), fromTemplate("hosting"));
  } else if (link?.href.startsWith("https://discord.com/channels/")) {
    event.preventDefault();
    if (!chat.goTo(link.pathname.split("/")[3])) notice(word("no-channel"));
  } else if (link) {
    Object.assign(link, { target: "_blank", rel: "noopener" });
  }
});
