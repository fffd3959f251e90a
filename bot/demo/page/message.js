// Draws one message, with its pictures at the sizes that Discord gives them.

import { ask } from "./connection.js";
import { button, make, openDialog, word } from "./dom.js";
import { openMenu } from "./menu.js";
import { writeTimes } from "./times.js";

const ATTACHMENT = [550, 350];
const EMBEDDED = [400, 300];
const THUMBNAIL = [80, 80];

/** `use(control, values)` is called when one of its buttons or menus is used. */
export function drawMessage(message, use) {
  const article = make(
    "article.message",
    {},
    message.bot
      ? make("img.avatar", { src: "/star.svg", alt: "" })
      : make("span.avatar", { ariaHidden: "true" }, [...message.author][0]),
    byline(message),
    message.loading ? make("div.text", {}, word("thinking")) : text("div.text", message.content),
    message.files.map((file) => (file.width ? picture(file, ATTACHMENT) : download(file))),
    message.embeds.map(embed),
    message.rows.map((row) =>
      make(
        "div.row",
        {},
        row.map((control) => drawControl(control, use)),
      ),
    ),
    message.private && privately(message),
  );
  article.dataset.id = message.id;
  article.classList.toggle("private", message.private);
  article.classList.toggle("notifies", message.notifies);
  writeTimes(article);
  return article;
}

// The server has escaped all that people wrote. Nothing else on the page is set as HTML.
const text = (description, innerHTML) => innerHTML && make(description, { innerHTML });

function byline(message) {
  const time = make("time");
  Object.assign(time.dataset, { at: message.at, style: "sent" });
  return make(
    "div.byline",
    {},
    make("bdi.author", {}, message.author),
    message.bot && make("span.tag", {}, word("bot")),
    time,
    message.command && make("bdi", {}, message.command),
    message.silent && make("span.silent", {}, word("silent")),
    message.edited && make("span", {}, word("edited")),
  );
}

function picture(file, [widest, tallest]) {
  const scale = Math.min(1, widest / file.width, tallest / file.height);
  const [width, height] = [file.width, file.height].map((side) => Math.round(side * scale));
  const image = { src: file.url, alt: file.alt || file.name };
  const enlarge = () => {
    const large = make("img", { ...image, onclick: () => large.classList.toggle("full") });
    openDialog("enlarged", image.alt, large);
  };
  const shown = button(".picture", enlarge, make("img", { ...image, width, height }));
  shown.title = word("enlarge");
  return shown;
}

function download(file) {
  const size = (file.size / 1000).toLocaleString(document.documentElement.lang, {
    style: "unit",
    unit: "kilobyte",
    maximumFractionDigits: 1,
  });
  return make(
    "a.file",
    { href: file.url, download: file.name },
    file.name,
    make("small", {}, size),
  );
}

function embed(data) {
  const fields = data.fields.map((field) =>
    make(field.inline ? "div.inline" : "div", {}, text("b", field.name), text("div", field.text)),
  );
  const element = make(
    "div.embed.text",
    {},
    data.thumbnail && make("div.thumbnail", {}, picture(data.thumbnail, THUMBNAIL)),
    data.author && make("b", {}, data.author),
    text("b.title", data.title),
    text("div", data.text),
    fields.length && make("div.fields", {}, fields),
    data.image && picture(data.image, EMBEDDED),
    data.footer && make("small", {}, data.footer),
  );
  element.style.borderLeftColor = data.colour;
  return element;
}

function drawControl(control, use) {
  if (control.url) return make("a.control.link", { href: control.url }, control.label);
  const chosen = control.options?.filter((option) => option.chosen).map((option) => option.label);
  const element = control.options
    ? button(
        ".control.select",
        () => openMenu(control, (values) => use(control, values)),
        make("span", {}, chosen.join(", ") || control.label),
      )
    : button(`.control.${control.style}`, () => use(control), control.label);
  if (control.options) element.ariaHasPopup = "dialog";
  element.disabled = control.disabled;
  element.dataset.id = control.id;
  return element;
}

function privately(message) {
  const dismiss = button(
    ".dismiss",
    () => ask("dismiss", { message: message.id }),
    word("dismiss"),
  );
  return make("div.only-you", {}, `${word("only-you")} · `, dismiss);
}
