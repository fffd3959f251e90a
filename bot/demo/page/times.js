// Timestamps, by the offline Discord's clock, which can be days ahead of the real one.

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  sent: { weekday: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
let now = 0;

export function setClock(seconds) {
  now = seconds;
  for (const time of document.querySelectorAll("time[data-style=R]")) write(time);
}

export function writeTimes(root) {
  for (const time of root.querySelectorAll("time")) write(time);
}

function write(time) {
  const { at, style } = time.dataset;
  const language = document.documentElement.lang;
  const text =
    style === "R"
      ? relative(at - now, language)
      : new Date(at * 1000).toLocaleString(language, FORMATS[style]);
  if (time.textContent !== text) time.textContent = text;
}

function relative(seconds, language) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
