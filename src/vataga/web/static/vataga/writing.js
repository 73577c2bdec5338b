// The box for prose: its draft, toolbar, quotes and pictures, and sending it without leaving the page.
import { address, refresh, restore, show } from "./live.js";
import { pageOf } from "./site.js";

const DOUBLE_TAP = 700;
let form, box, sentAt = 0;

const draft = {
  read() {
    try { return JSON.parse(localStorage.getItem(form.dataset.draft)); } catch { return null; }
  },
  write(entries) {
    try {
      if (entries) localStorage.setItem(form.dataset.draft, JSON.stringify(entries));
      else localStorage.removeItem(form.dataset.draft);
    } catch {
      // Storage is off or full. The text is still in the box.
    }
  },
};

function keepDraft() {
  const entered = [...new FormData(form)].filter(([name, value]) => typeof value === "string" && name !== "csrfmiddlewaretoken");
  draft.write(box.value.trim() ? entered : null);
}

async function openDraft() {
  const kept = new URLSearchParams(draft.read() ?? []);
  if (!kept.get("text") || document.querySelector("#trouble *, #preview *")) return;
  const isQuoting = new URLSearchParams(location.search).has("quote");
  box.value = isQuoting ? `${kept.get("text")}\n${box.value}` : kept.get("text");
  // Words written for a hidden fighter must not go out under another's name.
  const isOthers = [...form.querySelectorAll("a[data-actor]:not([aria-current])")].some((link) => link.dataset.actor === kept.get("who"));
  if (isOthers) await refresh({ as: kept.get("who") }, { keep: false }).catch(() => {});
  const isSameMove = ["who", "moment"].every((name) => form.elements[name]?.value === kept.get(name));
  if (isSameMove) restore(kept);
  form.dispatchEvent(new Event("input"));
}

function insert(before, after = "") {
  const { selectionStart: start, selectionEnd: end } = box;
  box.setRangeText(before + box.value.slice(start, end) + after, start, end);
  box.focus();
  box.setSelectionRange(start + before.length, end + before.length);
  keepDraft();
}

function quote(post) {
  const prose = post.querySelector(".prose");
  const selection = getSelection();
  const own = prose.cloneNode(true);
  for (const inner of own.querySelectorAll("blockquote, .private")) inner.remove();
  for (const line of own.querySelectorAll("br")) line.replaceWith("\n");
  for (const block of own.querySelectorAll("div, details, summary, li, tr")) block.after("\n");
  for (const block of own.querySelectorAll("details")) block.before("\n");
  // A private part would be laid open to all who read the reply.
  const isPrivate = [...prose.querySelectorAll(".private")].some((part) => selection.containsNode(part, true));
  const isInside = prose.contains(selection.anchorNode) && prose.contains(selection.focusNode);
  const text = isInside && !isPrivate && String(selection) ? String(selection) : own.textContent;
  box.setSelectionRange(box.value.length, box.value.length);
  insert(`[quote=${JSON.stringify(post.dataset.name)}]${text.trim()}[/quote]\n`);
}

function complain(text) {
  const place = document.getElementById("trouble");
  const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
  notice.textContent = text ?? place.dataset.offline;
  place.replaceChildren(notice);
}

function complainOfSigningOut() {
  const place = document.getElementById("trouble"), { signedOut, signIn, loginUrl } = place.dataset;
  keepDraft();
  complain(`${signedOut} `);
  place.firstChild.append(Object.assign(document.createElement("a"), { href: loginUrl, textContent: signIn }));
}

function showAnswer(page) {
  for (const part of document.querySelectorAll("[data-answer]")) {
    part.replaceChildren(...(page?.getElementById(part.id).childNodes ?? []));
  }
}

async function upload(input) {
  const body = new FormData();
  body.set("picture", input.files[0]);
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  input.value = "";
  const answer = await fetch(input.dataset.upload, { method: "POST", body, headers: { Accept: "application/json" } }).then((r) => r.json()).catch(() => ({}));
  if (!answer.code) return complain(answer.error);
  showAnswer(null);
  insert(`[img]${answer.code}[/img]`);
}

export function showThePresent() {
  const play = document.getElementById("play");
  if (!play) return;
  play.scrollTop = 0;
  const isBesideTheThread = getComputedStyle(play).position === "sticky";
  const { top } = play.getBoundingClientRect();
  if (isBesideTheThread) document.getElementById("later").scrollIntoView({ block: "end" });
  else if (top < document.getElementById("bar").offsetHeight || top > innerHeight / 2) play.scrollIntoView();
}

async function send(submitter) {
  const body = new FormData(form, submitter);
  // The key stays as it is if no answer comes, so sending again cannot make the move twice.
  const response = await fetch(address(), { method: "POST", body, headers: { "X-Live": "1" } });
  if (response.status === 204) {
    // Another tab may have left a draft of its own.
    if (new URLSearchParams(draft.read() ?? []).get("text") === box.value) draft.write(null);
    box.value = "";
    sentAt = Date.now();
    form.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    showAnswer(null);
    if (response.headers.has("X-Next")) return location.assign(response.headers.get("X-Next"));
    if (!("tail" in document.getElementById("thread").dataset)) return location.assign(`${location.pathname}?from=last#write`);
    history.replaceState(null, "", location.pathname);
    // If this fails, the move is still in, and the next poll will show it.
    return refresh({}, { keep: false }).then(showThePresent, () => {});
  }
  if (response.redirected || response.status === 403) return complainOfSigningOut();
  const page = await pageOf(response);
  if (!page.getElementById("write")) {
    const advice = page.getElementById("advice");
    return complain(advice ? `${advice.previousElementSibling.textContent}. ${advice.textContent}` : null);
  }
  form.elements.key.value = page.querySelector("#write [name=key]").value;
  showAnswer(page);
  show(page);
  if (submitter?.name === "preview") document.getElementById("preview").scrollIntoView({ block: "nearest" });
}

export function startWriting(writing) {
  form = writing;
  box = form.elements.text;
  openDraft();
  form.addEventListener("input", ({ target }) => (target === box || box.value) && keepDraft());
  addEventListener("pagehide", () => box.value && keepDraft());
  form.addEventListener("change", ({ target }) => target.dataset.upload && target.files[0] && upload(target));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isEcho = Date.now() - sentAt < DOUBLE_TAP && !box.value && !form.querySelector("[name=choice]:checked");
    if (form.ariaBusy === "true" || isEcho) return;
    form.ariaBusy = "true";
    await send(event.submitter).catch(() => complain());
    form.ariaBusy = "false";
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit());
  document.addEventListener("click", (event) => {
    const tool = event.target.closest("[data-tag], [data-quote]");
    if (!tool) return;
    event.preventDefault();
    if (tool.dataset.tag) insert(`[${tool.dataset.tag}]`, `[/${tool.dataset.tag}]`);
    else quote(tool.closest(".post"));
  });
}
