// Keeps what is typed in any form until the server has applied it. The box for prose and the desk have their own.
import { entriesOf, redraw } from "./forms.js";
import { dropApplied, dropDraft, readDraft, writeDraft } from "./storage.js";

const TYPED_IN = "textarea, select, input:not([type=hidden], [type=file], [type=password], [autocomplete=username])";
const REDRAWN = "[data-previews], [data-redraws]";
const OF_THE_PAGE = ["moment", "length", "version"]; // They say what the page shows, so a draft never sets them.
const NO_PART_OF_THE_ID = ["from", "as", "live", "quote", "whole", "ahead", "propose", "desk", "words"];
const states = new WeakMap(); // For each form: its entries as they were served, as they were last kept, and whether it is sent.

const controlsOf = (form) => [...form.elements].filter((one) => one.name && !one.readOnly && one.matches(TYPED_IN));
const hasDraft = (form) => form?.matches("[method=post]:not(#write, #desk)") && controlsOf(form).length > 0;
const formsIn = (page) => [...page.querySelectorAll("main form")].filter(hasDraft);

function idOf(form) {
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  for (const name of NO_PART_OF_THE_ID) url.searchParams.delete(name);
  const subject = form.querySelector("[type=hidden]:is([name=character], [name=applicant])")?.value ?? form.dataset.subject ?? "";
  const kind = form.matches(REDRAWN) ? "" : controlsOf(form)[0].name;
  return `${document.documentElement.dataset.user}${url.pathname}${url.search}#${kind}:${subject}`;
}

function keptEntries(form) {
  const secret = [...form.querySelectorAll("[type=password], [autocomplete=username]")].map(({ name }) => name);
  return entriesOf(form).filter(([name]) => !secret.includes(name));
}

function gist(entries) {
  const typed = [...entries].filter(([name]) => !["key", "seen", ...OF_THE_PAGE].includes(name) && name[0] !== "~");
  return JSON.stringify(typed.map(([name, value]) => [name, value.replace(/\r/g, "")]));
}

function stateOf(form) {
  if (!states.has(form)) {
    const untouched = form.cloneNode(true);
    untouched.reset();
    const served = gist(keptEntries(untouched));
    states.set(form, { served, kept: served });
  }
  return states.get(form);
}

function keep(form, { isSent = false } = {}) {
  const state = stateOf(form), entries = keptEntries(form), now = gist(entries);
  if (now === state.kept && !isSent) return;
  state.kept = now;
  // It stays sent until he types again, since a late preview may change a form that is on its way.
  state.isSent = isSent || state.isSent;
  if (now === state.served && !state.isSent) return dropDraft(idOf(form));
  // An unticked box sends nothing, and must be told from one that the form did not have.
  const boxes = new Set(controlsOf(form).filter(({ type }) => type === "checkbox").map(({ name }) => name));
  writeDraft(idOf(form), [...entries, ...[...boxes].map((name) => ["~box", name])], state.isSent);
}

/** Gives the entries for which the form has no input. */
function fillIn(form, draft) {
  const left = [...draft].filter(([name]) => name[0] !== "~" && !OF_THE_PAGE.includes(name));
  function take(name, fits = () => true) {
    const at = left.findIndex(([key, value]) => key === name && fits(value));
    return at < 0 ? null : left.splice(at, 1)[0][1];
  }
  for (const input of form.querySelectorAll("input[name], select[name], textarea[name]")) {
    const { name, type } = input, was = [input.value, input.checked].join();
    if (input.form !== form || input.disabled || type === "file") continue;
    if (type === "checkbox" || type === "radio") {
      if (draft.has(name) || draft.getAll("~box").includes(name)) input.checked = take(name, (value) => value === input.value) !== null;
    } else {
      input.value = take(name, (value) => !input.options || [...input.options].some((one) => one.value === value)) ?? input.value;
    }
    if (type !== "hidden" && was !== [input.value, input.checked].join()) unfold(input);
  }
  return left.filter(([, value]) => value);
}

/** Gives the draft's `seen`. Where the page shows what the draft holds, as after a lost answer, he has seen that. */
function seenSince(form, draft) {
  const shown = new URLSearchParams(entriesOf(form)), [then, now] = [draft, shown].map((one) => JSON.parse(one.get("seen") || "{}"));
  const typed = (entries, name) => entries.getAll(name).join("\n").replace(/\r/g, "").trim();
  for (const name of Object.keys(now)) if (shown.has(name) && typed(shown, name) === typed(draft, name)) then[name] = now[name];
  return JSON.stringify(then);
}

/** A box that he left alone is saved as it is stored now, so the draft must not show it as it was then. */
function dropOutdatedTicks(form, draft) {
  const [then, now] = [draft.get("seen"), form.elements.seen.value].map((seen) => JSON.parse(seen || "{}"));
  for (const name of draft.getAll("~box")) {
    const box = form.elements.namedItem(name), isLeftAlone = draft.has(name) === Boolean(then[name]);
    if (box?.type !== "checkbox" || !(name in then && name in now) || !isLeftAlone || then[name] === now[name]) continue;
    if (now[name]) draft.set(name, box.value);
    else draft.delete(name);
    then[name] = now[name];
  }
  draft.set("seen", JSON.stringify(then));
}

function unfold(part) {
  const fold = part.parentElement.closest("details:not(#as-text)");
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}

function announce(form) {
  const notice = document.getElementById("draft-notice").content.firstElementChild.cloneNode(true);
  notice.querySelector("button").addEventListener("click", () => {
    dropDraft(idOf(form));
    stateOf(form).kept = gist(keptEntries(form));
    location.replace(location.pathname + location.search);
  });
  form.before(notice);
}

/** Words that have just come from the scene's editor join those that were left on this page before. */
function addCarriedWords(form, draft) {
  const clock = form.elements.draft_clock?.value;
  if (!clock || clock === draft.get("draft_clock")) return;
  const carried = form.elements.text.value, left = draft.get("text") ?? "";
  draft.set("text", carried.includes(left.trim()) ? carried : left.includes(carried.trim()) ? left : `${left}\n\n${carried}`);
  draft.set("draft_clock", clock);
}

async function open(form) {
  const id = idOf(form), state = stateOf(form);
  let draft = readDraft(id);
  if (!draft.has("key")) return;
  if (draft.has("~sent") && "posted" in document.documentElement.dataset) {
    // This page is the answer: a refusal, or another row. What it shows is still to be saved.
    state.served = state.kept = null;
    return keep(form);
  }
  addCarriedWords(form, draft);
  const isForAnotherRound = OF_THE_PAGE.some((name) => draft.has(name) && draft.get(name) !== form.elements[name]?.value);
  if (isForAnotherRound && form.dataset.pointing === "orders") {
    if (!draft.get("text")) return dropDraft(id);
    draft = new URLSearchParams({ text: draft.get("text") }); // With the page's own key, since these are new orders.
  }
  const mayRedraw = form.matches(REDRAWN) || form.querySelector(".rows");
  if (draft.has("seen") && form.elements.seen) {
    if (!form.querySelector(".rows")) dropOutdatedTicks(form, draft); // A row's name may be another row's by now.
    draft.set("seen", seenSince(form, draft));
  }
  const missing = fillIn(form, draft);
  // They go along unseen: the server draws their rows, or says that what they were about is gone.
  if (mayRedraw || draft.has("seen")) {
    for (const [name, value] of missing) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  state.kept = gist(keptEntries(form));
  if (state.kept === state.served) return draft.has("~sent") || dropDraft(id);
  if ("posted" in document.documentElement.dataset) state.served = null;
  announce(form);
  if (mayRedraw) await redraw(form, { name: "preview", value: "" }, (page) => formsIn(page).find((one) => idOf(one) === id));
}

/** The Back button may fetch a form anew, and the browser fills it in as it was. With a new key it would make a second. */
function keepSentKey() {
  const keysIn = (part) => [...part.querySelectorAll("[name=key][data-creates]")];
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (isBack && history.state?.sentKey) for (const input of keysIn(document)) input.value = history.state.sentKey;
  addEventListener("submit", ({ target }) => keysIn(target).forEach(({ value }) => history.replaceState({ ...history.state, sentKey: value }, "")));
}

export function startDrafts() {
  const openNew = () => formsIn(document).filter((form) => !states.has(form)).forEach(open);
  const keepAll = () => formsIn(document).forEach((form) => keep(form));
  dropApplied();
  keepSentKey();
  openNew();
  document.addEventListener("refreshed", openNew);
  for (const name of ["input", "change"]) {
    document.addEventListener(name, ({ target }) => {
      const form = target.closest("form");
      if (!hasDraft(form)) return;
      stateOf(form).isSent = false;
      keep(form);
    });
  }
  // For values that a script has set. Phones fire these, and never beforeunload.
  document.addEventListener("visibilitychange", keepAll);
  addEventListener("pagehide", keepAll);
  addEventListener("submit", (event) => !event.defaultPrevented && hasDraft(event.target) && keep(event.target, { isSent: true }));
}
