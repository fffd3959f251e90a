// The socket to the demo's server. It reconnects, and no request is lost without a word.

import { find, notice, word } from "./dom.js";

const RETRY_MS = 1000;
const waiting = new Map();
let socket;
let count = 0;

/** An expected failure, with a message for the visitor. */
export class Problem extends Error {}

export function connect(listener) {
  const banner = find("#connection");
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => {
    if (!banner.hidden) notice(word("reconnected"));
    banner.hidden = true;
    listener.opened();
  };
  socket.onmessage = ({ data }) => {
    const { number, result, problem, ...news } = JSON.parse(data);
    listener.heard(news);
    if (problem) settle(number)?.reject(new Problem(problem));
    else settle(number)?.resolve(result);
  };
  socket.onclose = () => {
    banner.textContent = word("disconnected");
    banner.hidden = false;
    for (const number of [...waiting.keys()]) settle(number).reject(new Problem(word("unsure")));
    setTimeout(() => connect(listener), RETRY_MS);
  };
}

/** Resolves once the bot has nothing more to do. Rejects with a Problem. */
export function ask(kind, fields = {}) {
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) throw new Problem(word("not-sent"));
    count += 1;
    waiting.set(count, { resolve, reject });
    document.body.ariaBusy = "true";
    const language = document.documentElement.lang;
    socket.send(JSON.stringify({ number: count, language, request: { do: kind, ...fields } }));
  });
}

function settle(number) {
  const promise = waiting.get(number);
  waiting.delete(number);
  document.body.ariaBusy = String(waiting.size > 0);
  return promise;
}

// So a handler need only await what it asks for.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) {
    event.preventDefault();
    notice(event.reason.message);
  }
});
