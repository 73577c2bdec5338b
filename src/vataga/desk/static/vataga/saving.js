// Sends each change of the desk's form to the server, and draws its answer. What cannot be sent waits on the device.
import { buttonOf, giveUpAfter, pageOf } from "./forms.js";
import { dropApplied, dropDraft, readDraft, writeDraft } from "./storage.js";

const OF_THE_PAGE = ["key", "seen", "version"]; // They say what the page showed when the changes were made.
const PAUSE = 150, PAUSE_IN_TEXT = 600, RETRY = 3000, PATIENCE = 20_000;

/** Puts the children of `fresh` in place of those of `old`, but leaves the focused input where it is. */
function redraw(old, fresh, twin) {
  const kept = twin && [...old.children].find((child) => child.contains(document.activeElement));
  const nodes = [...fresh.childNodes], at = nodes.findIndex((node) => node.contains(twin));
  if (!kept || at < 0 || kept.tagName !== nodes[at].tagName) return old.replaceChildren(...nodes);
  for (const node of [...old.childNodes]) if (node !== kept) node.remove();
  kept.before(...nodes.slice(0, at));
  kept.after(...nodes.slice(at + 1));
  kept.className = nodes[at].className;
  if (kept !== document.activeElement) return redraw(kept, nodes[at], twin);
  const { value, checked } = twin;
  if (kept.matches("select")) kept.replaceChildren(...twin.childNodes);
  if (kept.value !== value) kept.value = value;
  if (kept.type === "radio") kept.checked = checked;
}

function draw(page) {
  const active = document.activeElement;
  const twin = [...page.getElementsByName(active?.name ?? "")].find((one) => (
    active.matches("[type=radio], button") ? one.value === active.value : true
  ));
  for (const fold of document.querySelectorAll("details[id]")) {
    const fresh = page.getElementById(fold.id);
    if (fresh && fold.open) fresh.open = true;
  }
  for (const part of document.querySelectorAll("[data-redrawn]")) redraw(part, page.getElementById(part.id), twin);
  const notices = document.getElementById("desk-notices");
  notices.prepend(...page.querySelectorAll("main > .notice[role=status]"));
  document.dispatchEvent(new CustomEvent("refreshed", { detail: { keep: true } }));
}

const isSiteReached = () => (
  fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: giveUpAfter(PATIENCE) }).then(() => true, () => false)
);

/** Starts saving, and returns a function that saves the press of a button. */
export function startSaving(form) {
  const id = `${document.documentElement.dataset.user}${location.pathname}#desk`;
  const inputs = () => new Map([...new FormData(form)].filter(([name]) => /^(posts|text|then|\w+-\d+)$/.test(name)));
  const unsent = new Map();
  let shown = inputs(), earlier = null, sending = null, isLeaving = false, isReached = false, timer;

  const ofThePage = () => earlier ?? OF_THE_PAGE.map((name) => [name, form.elements[name].value]);
  const keep = (isSent) => (unsent.size ? writeDraft(id, [...unsent, ...ofThePage()], isSent) : dropDraft(id));
  const say = (state) => (form.dataset.state = state);

  function change(name, value, pause) {
    unsent.set(name, value);
    keep(false);
    if (form.dataset.state !== "offline") say("saving");
    clearTimeout(timer);
    timer = setTimeout(save, pause);
  }

  async function send(changes) {
    const body = new FormData();
    for (const [name, value] of [...changes, ...ofThePage()]) body.append(name, value);
    for (const name of changes.keys()) body.append("changed", name);
    body.append("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    const request = { method: "POST", body, headers: { "X-Live": "1" }, signal: giveUpAfter(PATIENCE) };
    const page = await fetch(location.href, request).then(pageOf).catch(() => null);
    return page?.getElementById(form.id) ? page : null;
  }

  async function save() {
    if (sending || isLeaving || !unsent.size) return;
    const changes = new Map(unsent), page = await (sending = send(changes));
    sending = null;
    if (!page) {
      say("offline");
      timer = setTimeout(save, RETRY);
      return;
    }
    const refusal = page.querySelector("#desk-trouble .notice");
    if (refusal) {
      document.getElementById("desk-trouble").replaceChildren(refusal);
      say("refused");
      return;
    }
    for (const [name, value] of changes) if (unsent.get(name) === value) unsent.delete(name);
    earlier = null;
    keep(false);
    if (unsent.size) return save();
    if (isLeaving) return;
    draw(page);
    shown = inputs();
    say("saved");
  }

  // On the document, so that the map's script has made all its changes first.
  document.addEventListener("input", ({ target }) => {
    if (target.form !== form) return;
    const now = inputs(), pause = target.matches("textarea") ? PAUSE_IN_TEXT : PAUSE;
    for (const [name, value] of now) if (value !== shown.get(name)) change(name, value, pause);
    shown = now;
  });

  form.addEventListener("submit", async (event) => {
    const button = buttonOf(form);
    if (button?.name === "save") {
      event.preventDefault();
      return save();
    }
    // The browser would put its error page in the desk's place. A site on this very computer needs no network, so ask it.
    if (!isReached && (!navigator.onLine || form.dataset.state === "offline")) {
      event.preventDefault();
      isLeaving = true; // So that no redrawing takes the button away meanwhile.
      isLeaving = isReached = await isSiteReached();
      const notice = document.getElementById("not-sent").content.cloneNode(true);
      document.getElementById("desk-trouble").replaceChildren(...(isReached ? [] : [notice]));
      return isReached ? setTimeout(() => button.click()) : save();
    }
    isReached = false;
    isLeaving = true;
    if (sending) {
      // Or it could arrive second, and put back what the form has just sent off.
      event.preventDefault();
      await sending;
      return setTimeout(() => button.click());
    }
    for (const input of form.querySelectorAll("[data-unsent]")) input.remove();
    for (const [name, value] of unsent) {
      for (const entry of [["changed", name], ...(shown.has(name) ? [] : [[name, value]])]) {
        const input = Object.assign(document.createElement("input"), { type: "hidden", name: entry[0], value: entry[1] });
        input.dataset.unsent = "";
        form.append(input);
      }
    }
    keep(true);
    setTimeout(() => (isLeaving = false), PATIENCE); // The page stays if he stops it loading.
  });

  addEventListener("online", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  dropApplied();
  const draft = readDraft(id);
  if (draft.has("~sent") && "posted" in document.documentElement.dataset) dropDraft(id); // This page is its answer.
  else if (draft.has("key")) {
    earlier = [...draft].filter(([name]) => OF_THE_PAGE.includes(name) || name === "~sent");
    for (const [name, value] of draft) {
      if (earlier.some(([other]) => other === name)) continue;
      if (shown.has(name)) form.elements[name].value = value;
      change(name, value, 0);
    }
    shown = inputs();
  }
  return (name, value) => change(name, value, 0);
}
