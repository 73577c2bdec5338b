// Wires up a game's page. Everything here is a shortcut: the forms and links work without it.
import { startLive } from "./live.js";
import { startMap } from "./map.js";
import { startOrders } from "./orders.js";
import { localTimes } from "./site.js";
import { showThePresent, startWriting } from "./writing.js";

const form = document.getElementById("write");
startLive(form);
localTimes(document);
if (form) startWriting(form);
startMap(form && startOrders(form));

// A browser centres what has autofocus, and a thread should begin at the top of the screen.
const start = document.querySelector("#unread[autofocus], #play[autofocus]");
if (start && !location.hash) {
  start.focus({ preventScroll: true });
  if (start.id === "play") showThePresent();
  else start.scrollIntoView();
}
