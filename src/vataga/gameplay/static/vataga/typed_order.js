// Offers an order that is typed in the post as its action. The server reads it, and nothing is chosen for the writer.
const PAUSE = 900, LONGEST_LINE = 200;

export function startTypedOrder(form) {
  const place = document.getElementById("typed"), box = form.elements.text;
  if (!place?.dataset.url) return;
  let timer, lastAsked = "";

  /** Typing in a long paragraph asks nothing, to spare a poor connection. Sending reads it all anyway. */
  function question() {
    const lines = box.value.split("\n").map((line) => line.trim()).filter((line) => line && line.length <= LONGEST_LINE);
    return lines.length ? JSON.stringify([lines, form.elements.who.value, form.elements.moment.value, Boolean(form.elements.ahead)]) : "";
  }

  function show(html) {
    const chosen = place.querySelector(":checked")?.value;
    if (!html && !place.firstElementChild) return;
    place.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.childNodes);
    const radio = place.querySelector("[name=choice]");
    if (radio && radio.value === chosen) radio.checked = true;
    if (chosen) form.dispatchEvent(new Event("input"));
  }

  async function ask() {
    const now = question();
    if (now === lastAsked || form.ariaBusy === "true") return;
    lastAsked = now;
    if (!now) return show("");
    const body = new URLSearchParams();
    for (const name of ["csrfmiddlewaretoken", "text", "who", "who_code", "ahead"]) if (form.elements[name]) body.set(name, form.elements[name].value);
    const html = await fetch(place.dataset.url, { method: "POST", body }).then((one) => (one.ok && !one.redirected ? one.text() : null), () => null);
    if (html === null) lastAsked = "";
    else if (now === question() && now === lastAsked) show(html.trim());
  }

  function askSoon() {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  }

  box.addEventListener("input", () => {
    document.querySelector(".question-of-order")?.remove(); // It was about other words.
    askSoon();
  });
  form.addEventListener("input", ({ target }) => {
    if (target.name === "choice") document.querySelector(".question-of-order")?.remove();
    if (target === form) askSoon(); // A draft is put back.
  });
  document.addEventListener("refreshed", ({ detail }) => {
    if (!detail.keep) {
      lastAsked = "";
      show("");
    }
    askSoon();
  });
  askSoon();
}
