// The editor: its draft, quotes and pictures, and sending it without leaving the page.
import { surround } from "./editing.js";
import { leaveFullScreen, startFullScreen } from "./fullscreen.js";
import { address, refresh, restore, restoreAction, show, tell } from "./live.js";
import { bodyOf, buttonOf, entriesOf, giveUpAfter, isMeant, newKey, pageOf, pressEnter } from "./forms.js";
import { startMentions } from "./mentions.js";
import { startPasting } from "./pasting.js";
import { quotation } from "./quoting.js";
import { awaitResult } from "./reading.js";
import { dropDraft, readDraft, writeDraft } from "./storage.js";
import { SyncedDraft } from "./syncing.js";
import { startToolbar } from "./toolbar.js";

const DOUBLE_TAP = 700, LONGEST_WAIT = 30000;
const UPLOADING = /\[img\]…\d+\[\/img\]/g; // Holds a picture's place in the text, which may be inside a private part.
// The key goes with the draft, so that two devices that send the same one make one post.
const NO_CONTROLS = ["text", "draft_thread", "draft_clock"];
const ROLLS = /\[(?:secret)?roll\b[^\]\n]{0,300}\][^]{0,400}?\[\/(?:secret)?roll\]/gi;
const uploads = new Set();
let form, box, synced, fitTheText, sentAt = 0, picturesAdded = 0;
// Sent, with no answer heard. Its key then stays, so that sending it again corrects the post and makes no second.
let mayHaveArrived = false, lastSent = new URLSearchParams();

const isEditing = () => "edits" in document.getElementById("editor").dataset;
const hasWords = () => [box, ...form.querySelectorAll("#choices input[autocomplete]")].some((one) => one.value.trim() && (one === box || one.value !== one.defaultValue));

function keepDraft() {
  if (hasWords()) writeDraft(form.dataset.draft, [...entriesOf(form), ...synced.notes], mayHaveArrived);
  else dropDraft(form.dataset.draft);
}

/** Keeps a draft that he has not just changed, unless another tab has left a later one. */
function keepIfSeen() {
  if (!synced.hasSeen(readDraft(form.dataset.draft))) return;
  if (isEditing() && box.value === box.defaultValue) dropDraft(form.dataset.draft);
  else keepDraft();
}

function startAnotherPost(key = newKey()) {
  mayHaveArrived = false;
  form.elements.key.value = key;
}

function openDraft() {
  if (document.querySelector("#trouble *, #preview *")) return typed();
  const kept = readDraft(form.dataset.draft), quoted = new URLSearchParams(location.search).has("quote") && box.value;
  if (quoted) box.value = "";
  let filled;
  if (kept.has("text") && !synced.isOutdated(kept)) {
    mayHaveArrived = kept.has("~sent");
    lastSent = kept;
    if (mayHaveArrived) tell(document.getElementById("trouble").dataset.mayHaveArrived);
    filled = fillIn(kept);
  }
  synced.open(kept, filled);
  if (!quoted) return;
  if (!box.value.includes(quoted.trim())) box.value = box.value ? `${box.value}\n${quoted}` : quoted;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

async function fillIn(entries) {
  box.value = entries.get("text").replace(UPLOADING, "");
  fitTheText();
  takeTokens(entries);
  // Words written for a hidden fighter must not go out under another's name.
  const code = entries.get("who_code"), who = code || entries.get("who");
  const isOthers = [...form.querySelectorAll("a[data-actor]:not([aria-current])")].some((link) => link.dataset[code ? "code" : "actor"] === who);
  if (isOthers) await refresh({ as: who }, { keep: false }).catch(() => {});
  const isSameMove = [code ? "who_code" : "who", "moment"].every((name) => form.elements[name]?.value === entries.get(name));
  if (isSameMove) restoreAction(entries);
  const controls = [...form.querySelectorAll("#editor :is(input, select)[name]:not([type=hidden], [type=file])")];
  restore(entries, controls);
  for (const control of controls) control.dispatchEvent(new Event("change", { bubbles: true }));
  form.dispatchEvent(new Event("input"));
}

/** Shows what another device has made of the draft. With no text, it is sent or discarded. */
function adopt({ text, controls }) {
  if (mayHaveArrived) showAnswer(null);
  startAnotherPost();
  return fillIn(new URLSearchParams(text ? [["text", text], ...controls] : { text: isEditing() ? box.defaultValue : "" }));
}

function append(text) {
  box.setSelectionRange(box.value.length, box.value.length);
  surround(box, text);
}

function takeTokens(entries) {
  for (const name of ["key", "seen"]) if (form.elements[name] && entries.get(name)) form.elements[name].value = entries.get(name);
}

function typed() {
  if (!mayHaveArrived || !box.value.trim()) startAnotherPost();
  synced.changed();
  keepDraft();
}

const complain = (text) => tell(text ?? document.getElementById("trouble").dataset.offline, "notice error", "alert");

function complainOfSigningOut() {
  const place = document.getElementById("trouble"), { signedOut, signIn, loginUrl } = place.dataset;
  complain(`${signedOut} `);
  place.firstChild.append(Object.assign(document.createElement("a"), { href: loginUrl, textContent: signIn }));
}

function showAnswer(page) {
  for (const part of document.querySelectorAll("[data-answer]")) {
    part.replaceChildren(...(page?.getElementById(part.id).childNodes ?? []));
  }
}

/** Gives whether the picture is now in the box. */
async function upload(input) {
  const body = new FormData();
  body.set("picture", input.files[0]);
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  input.value = "";
  const mark = `[img]…${++picturesAdded}[/img]`;
  surround(box, mark);
  tell(document.getElementById("trouble").dataset.uploading);
  const answer = await fetch(input.dataset.upload, { method: "POST", body, headers: { Accept: "application/json" } }).then((r) => r.json()).catch(() => ({}));
  const at = box.value.indexOf(mark), end = at + mark.length;
  // "preserve" would select the tag if the caret touches it, and the next letter would replace the picture.
  const caret = box.selectionStart > at && box.selectionEnd <= end ? "end" : "preserve";
  if (at >= 0) box.setRangeText(answer.code ? `[img]${answer.code}[/img]` : "", at, end, caret);
  fitTheText();
  typed();
  if (answer.code) showAnswer(null);
  else {
    complain(answer.error ?? document.getElementById("trouble").dataset.notUploaded);
    box.addEventListener("pointerdown", () => showAnswer(null), { once: true }); // On a phone it covers the box.
  }
  return Boolean(answer.code);
}

export function showThePresent() {
  const play = document.getElementById("play");
  if (!play) return;
  const { top } = play.getBoundingClientRect();
  if (top < document.getElementById("bar").offsetHeight || top > innerHeight / 2) play.scrollIntoView();
}

/** What he has typed on a slow link since he pressed the button stays in the box. */
function clearSent(text) {
  // Another tab may have left a draft of its own.
  if (readDraft(form.dataset.draft).get("text") === box.value) dropDraft(form.dataset.draft);
  if (box.value.startsWith(text)) {
    box.value = box.value.slice(text.length).trimStart();
    fitTheText();
    startAnotherPost();
  }
  if (text) synced.sent();
  if (box.value) keepDraft();
}

/** Other words with an order, for a later round, are no correction of what was sent with no answer. */
function isAnotherMove() {
  const now = new URLSearchParams(entriesOf(form)), differs = (name) => now.get(name) !== lastSent.get(name);
  return differs("moment") && differs("text") && JSON.parse(now.get("choice") || '{"do":"post"}').do !== "post";
}

async function submit(button) {
  const uploaded = await Promise.all(uploads);
  if (uploaded.includes(false)) return;
  if (button?.name === "preview") return send(button);
  await leaveFullScreen();
  return synced.whileSending(() => send(button));
}

async function send(button) {
  const text = box.value, isPreview = button?.name === "preview";
  if (mayHaveArrived && isAnotherMove()) startAnotherPost();
  if (!mayHaveArrived) lastSent = new URLSearchParams(entriesOf(form));
  const wasUnanswered = mayHaveArrived;
  mayHaveArrived ||= !isPreview;
  if (hasWords()) keepDraft();
  const request = { method: "POST", body: bodyOf(form, button), headers: { "X-Live": "1" }, signal: giveUpAfter(LONGEST_WAIT) };
  const showResult = awaitResult();
  const response = await fetch(address(Object.fromEntries(new URLSearchParams(form.dataset.query))), request);
  if (response.status === 204) {
    clearSent(text);
    sentAt = Date.now();
    showAnswer(null);
    if (response.headers.has("X-Next")) return location.assign(response.headers.get("X-Next"));
    if (!("tail" in document.getElementById("thread").dataset)) return location.assign(`${location.pathname}?from=last#write`);
    history.replaceState(null, "", location.pathname);
    // If this fails, the move is still in, and the next poll will show it.
    return refresh({}, { keep: false }).then(() => showResult() || showThePresent(), () => {});
  }
  const page = await pageOf(response), fresh = page.getElementById("write"), isSignedOut = response.redirected || response.status === 403;
  // The site itself has refused it. After a failure, or a proxy's page, nobody knows.
  if (isSignedOut || (response.status < 500 && page.querySelector("#bar, #advice, #outcome"))) mayHaveArrived = wasUnanswered;
  if (hasWords()) keepDraft();
  if (isSignedOut) return complainOfSigningOut();
  if (!fresh) {
    const advice = page.getElementById("advice");
    if (advice) return complain(`${advice.previousElementSibling.textContent}. ${advice.textContent}`);
    const { closed } = document.getElementById("trouble").dataset, outcome = page.getElementById("outcome");
    if (outcome) return complain(`${outcome.textContent} ${closed}`);
    return complain(page.getElementById("bar") ? closed : null);
  }
  if (text && !fresh.elements.text.value) clearSent(text); // The words are taken, and only the order is refused.
  takeTokens(new FormData(fresh));
  showAnswer(page);
  show(page);
  if (hasWords()) keepDraft();
  if (isPreview) document.getElementById("preview").scrollIntoView({ block: "nearest" });
  else form.querySelector(".question-of-order")?.focus({ preventScroll: true });
}

/** Goes to an action that has a page of its own, which takes the words from the site's copy of the draft. */
async function carryWords(event) {
  const link = event.target.closest("a.pick, .chores a");
  if (!link || !box.value.trim() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const url = new URL(link.href);
  url.searchParams.set("words", "");
  await Promise.all(uploads);
  await synced.sync({ isLeaving: true });
  location.assign(url);
}

/** A muted player's text stays in the box, for when he may write again. */
function followMute() {
  box.readOnly = form.querySelector(".send > .primary").disabled = document.getElementById("muted").matches(".silenced");
}

/** In an edit, a roll's tag that is new or changed will be only text. */
function warnOfEditedRolls() {
  const rollsIn = (text) => text.match(ROLLS) ?? [], stored = rollsIn(box.defaultValue), now = rollsIn(box.value);
  document.getElementById("edited-roll").hidden = now.length <= stored.length && now.every((tag) => stored.includes(tag));
}

export function startWriting(writing) {
  form = writing;
  box = form.elements.text;
  fitTheText = startToolbar(form);
  synced = new SyncedDraft(form, {
    read: () => ({ text: box.value.replace(UPLOADING, ""), controls: entriesOf(form).filter(([name]) => !NO_CONTROLS.includes(name)) }),
    add: (text) => append(box.value ? `\n\n${text}` : text),
    adopt, keep: keepDraft, keepIfSeen,
  });
  form.addEventListener("input", ({ target, isTrusted }) => {
    if (target === box) return typed();
    if (isTrusted && box.value) synced.changed(); // A script that fills the form makes no newer copy.
    if (hasWords()) (isTrusted ? keepDraft : keepIfSeen)();
  });
  for (const start of [startMentions, startPasting, startFullScreen]) start(box);
  if (document.getElementById("edited-roll")) form.addEventListener("input", warnOfEditedRolls);
  document.addEventListener("refreshed", followMute);
  followMute();
  openDraft();
  addEventListener("pagehide", () => box.value && keepIfSeen());
  form.addEventListener("change", ({ target }) => {
    if (!target.dataset.upload || !target.files[0]) return;
    const running = upload(target).finally(() => uploads.delete(running));
    uploads.add(running);
  });
  form.addEventListener("click", carryWords);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isEcho = Date.now() - sentAt < DOUBLE_TAP && !box.value && !form.querySelector("[name=choice]:checked");
    if (form.ariaBusy === "true" || isEcho || !isMeant(form, buttonOf(form))) return;
    form.ariaBusy = "true";
    await submit(buttonOf(form)).catch(() => complain());
    form.ariaBusy = "false";
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && pressEnter(form));
  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-quote]");
    if (!link) return;
    event.preventDefault();
    append(quotation(link.closest(".post")));
    box.focus();
    box.parentElement.scrollIntoView({ block: "nearest" });
  });
}
