// Keeps a page current. The server draws it again, and the parts that differ are swapped in.
// The box that one types in is never among them.
import { pageOf } from "./forms.js";
import { localTimes } from "./site.js";

const BUSY = 4000, IDLE = 15000, HIDDEN = 60000, IDLE_AFTER = 120000;
const BLOCKS = "#posts > :not(#unread)", PARTS = `[data-live], ${BLOCKS}`;
const served = new Map(); // Each part as it came, before scripts and readers changed it.
const title = document.title;
let form, timer, asked = 0, lastTouch = Date.now();

/** Whom the form speaks for. A code outlives a new name, and one who has no seat has only a name. */
const actor = () => form?.elements.who_code?.value || form?.elements.who?.value;

export function address(changes = {}) {
  const url = new URL(location.pathname, location.href);
  const thread = document.getElementById("thread");
  for (const [name, value] of new URLSearchParams(location.search)) if (["whole", "eyes"].includes(name)) changes[name] = value;
  if (thread) url.searchParams.set("from", thread.dataset.from);
  if (thread && "tail" in thread.dataset) url.searchParams.set("live", "");
  for (const [name, value] of Object.entries(changes)) url.searchParams.set(name, value);
  return url;
}

export async function refresh(changes = {}, { keep = true } = {}) {
  const mine = ++asked;
  if (keep && form?.elements.ahead) changes = { ahead: "", as: actor() };
  const response = await fetch(address(changes));
  if (response.redirected || response.status === 404) return form?.elements.text.value ? null : location.reload();
  const page = await pageOf(response);
  if (response.ok && mine === asked) show(page, { keep });
  return page;
}

export function show(page, { keep = true } = {}) {
  const play = document.getElementById("play") ?? form;
  const held = form?.contains(document.activeElement) && keep ? document.activeElement : play;
  const box = held?.getBoundingClientRect();
  const isInView = box && box.top < innerHeight && box.bottom > 0;
  const focused = document.activeElement?.id;
  const entered = form && keep ? new FormData(form) : null;
  const who = actor();

  swapBlocks(page);
  for (const fresh of [...page.querySelectorAll("[data-live]")]) swap(fresh, keep);
  if (entered && who === actor()) restoreAction(entered);
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("refreshed", { detail: { keep } }));
  document.title = title;

  // New posts come in above the form, and must not push it away from under a finger.
  const now = held && (held.isConnected ? held : document.getElementById(held.id));
  if (isInView && now) scrollBy(0, now.getBoundingClientRect().top - box.top);
}

const likeness = (part) => part.outerHTML.replace(/name="(csrfmiddlewaretoken|key)" value="[\w-]+"/g, "");

function swap(fresh, keep) {
  const old = document.getElementById(fresh.id);
  const html = likeness(fresh);
  if (served.get(fresh.id) === html && (keep || fresh.id !== "choices")) return;
  served.set(fresh.id, html);
  localTimes(fresh);
  old?.replaceWith(fresh);
}

/** The thread's blocks come and go anywhere in it: a folded move that is given words leaves its fold. */
function swapBlocks(page) {
  const posts = document.getElementById("posts"), blocks = [...page.querySelectorAll(BLOCKS)];
  if (!posts || !blocks.length) return;
  const shown = new Map([...document.querySelectorAll(BLOCKS)].map((one) => [one.id, one]));
  const folds = (block) => [block, ...block.querySelectorAll("details:not(.post-menu)")];
  let previous;
  for (const fresh of blocks) {
    const old = shown.get(fresh.id), html = likeness(fresh);
    shown.delete(fresh.id);
    if (old && served.get(fresh.id) === html) {
      previous = old;
      continue;
    }
    served.set(fresh.id, html);
    localTimes(fresh);
    if (old) {
      const opened = folds(old).map((one) => one.open);
      folds(fresh).forEach((one, index) => opened[index] && (one.open = true));
      old.replaceWith(fresh);
    } else if (previous) previous.after(fresh);
    else posts.prepend(fresh);
    previous = fresh;
  }
  for (const gone of shown.values()) gone.remove();
}

export function restore(entered, inputs = form.querySelectorAll("#choices :is(input, select):not([type=hidden])")) {
  for (const input of inputs) {
    const values = entered.getAll(input.name);
    if (input.type === "radio" || input.type === "checkbox") input.checked = values.length ? values.includes(input.value) : input.checked;
    else if (values.length && (!input.options || [...input.options].some(({ value }) => value === values[0]))) input.value = values[0];
  }
}

/** Shows a notice beside the editor's button, in place of any other. */
export function tell(textContent, className = "notice", role = "status") {
  const notice = Object.assign(document.createElement("p"), { className, textContent });
  notice.setAttribute("role", role);
  document.getElementById("trouble").replaceChildren(notice);
}

/** Chooses his action again. If it, or its target or cell, is no longer offered, none is chosen and he is told. */
export function restoreAction(entered) {
  restore(entered);
  const wanted = entered.get("choice"), chosen = form.querySelector(".choice > [name=choice]:checked");
  if (!wanted || JSON.parse(wanted).do === "post") return;
  const isAsEntered = (select) => !entered.has(select.name) || select.value === entered.get(select.name);
  if (chosen?.value === wanted && [...chosen.parentElement.querySelectorAll("select")].every(isAsEntered)) return;
  if (chosen) chosen.checked = false;
  const trouble = document.getElementById("trouble");
  if (trouble.firstElementChild) return; // It says why already.
  tell(trouble.dataset.actionGone, "notice error", "alert");
}

async function poll() {
  clearTimeout(timer);
  const { pulses, pulseUrl } = document.getElementById("bar").dataset;
  try {
    const response = await fetch(`${pulseUrl}?${new URLSearchParams(JSON.parse(pulses))}`, { credentials: "omit" });
    // A hidden page only raises a flag: loading the posts would mark them as read.
    if (response.status === 200 && document.hidden) document.title = `● ${title}`;
    else if (response.status === 200 && form?.ariaBusy !== "true") await refresh(isInUse() ? { as: actor() } : {});
  } catch {
    // Offline for now. The next poll tries again.
  }
  clearTimeout(timer);
  timer = setTimeout(poll, document.hidden ? HIDDEN : Date.now() - lastTouch > IDLE_AFTER ? IDLE : BUSY);
}

function isInUse() {
  const isStarted = form?.elements.text.value || form?.querySelector("[name=choice]:checked:not([checked])");
  return form?.elements.who && (isStarted || new URLSearchParams(location.search).has("as"));
}

export function startLive(writing) {
  form = writing;
  for (const part of document.querySelectorAll(PARTS)) served.set(part.id, likeness(part));
  if (!document.getElementById("bar").dataset.pulses) return;
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (lastTouch = Date.now()));
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  addEventListener("online", poll);
  addEventListener("pageshow", poll); // The Back button brings an old page out of the cache.
}
