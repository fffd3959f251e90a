// The first screen: the games, the table's settings, and the seats that no tab has taken.

import { button, find, make, setWords, word } from "./dom.js";

const form = find("#welcome form");
const fields = form.elements;
let offer;

/** Fetches the page's words and the games in a language, and keeps what has been chosen. */
export async function speak(wanted) {
  const response = await fetch(`/welcome?${new URLSearchParams({ language: wanted })}`);
  offer = await response.json();
  document.documentElement.lang = offer.language;
  sessionStorage.setItem("language", offer.language);
  setWords(offer.words);
  const chosen = fields.game?.value ?? offer.game;
  find("#games div").replaceChildren(...offer.games.map((game) => poster(game, chosen)));
  fields.nickname.placeholder = offer.name;
  fill(fields.language, offer.languages, offer.language);
  fill(fields.level, offer.levels, "easy");
  fill(fields.pace, offer.paces, "none");
  fitToGame();
}

export function setUpWelcome({ deal, look }) {
  form.onchange = async ({ target }) => {
    if (target === fields.language) await speak(target.value);
    fitToGame();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    find("#deal").disabled = true;
    try {
      const { nickname, language: _, ...table } = Object.fromEntries(new FormData(form));
      await deal(nickname, table);
    } finally {
      find("#deal").disabled = false;
    }
  };
  find("#look").onclick = () => look(fields.nickname.value);
}

/** A visitor who is already in has a name, and somewhere to go back to. */
export function adaptWelcome(entered) {
  find("#naming").hidden = entered;
  find("#look").dataset.word = entered ? "back" : "look";
  find("#look").textContent = word(find("#look").dataset.word);
}

export function offerSeats(people, sit) {
  const list = find("#unplayed div");
  const ids = String(people.map(({ id }) => id));
  if (ids === list.dataset.ids) return;
  list.dataset.ids = ids;
  list.replaceChildren(...people.map(({ id, name }) => button("", () => sit(id), name)));
  find("#unplayed").hidden = !people.length;
}

function poster(game, chosen) {
  const radio = { type: "radio", name: "game", value: game.id, checked: game.id === chosen };
  return make(
    "label.poster",
    {},
    make("input.unseen", radio),
    make("img", { src: game.cover, alt: "" }),
    make("b", {}, game.title),
    make("span", {}, game.line),
    make("small", {}, game.range),
  );
}

function fitToGame() {
  const { seats, variants } = offer.games.find((game) => game.id === fields.game.value);
  fill(fields.variant, variants, "");
  fillWithNumbers(fields.players, seats[0], seats.at(-1), offer.players);
  fillWithNumbers(fields.people, 1, Number(fields.players.value), 1);
}

function fillWithNumbers(select, least, most, usual) {
  const kept = Math.min(Math.max(Number(select.value || usual), least), most);
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  select.replaceChildren(...numbers.map((number) => new Option(number)));
  select.value = kept;
}

function fill(select, labels, usual) {
  const kept = select.value in labels ? select.value : usual;
  select.replaceChildren(...Object.entries(labels).map(([value, text]) => new Option(text, value)));
  select.value = kept;
}
