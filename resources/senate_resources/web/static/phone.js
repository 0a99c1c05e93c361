// Tabs, the clock, refreshing, the map's zoom and the ask box. All words and all figures come from the console.
"use strict";

const PATIENCE_MS = 6000;
const STALE_AFTER_MS = 7000;
const TYPING_PAUSE_MS = 160;
const LETTER_PIXELS = 12;

const page = document.body;
const language = document.documentElement.lang;
const byId = (id) => document.getElementById(id);
const forStaff = page.classList.contains("staff");
let revoked = false;

// What is half typed outlives a reload. A browser that refuses storage still works, without that.
const kept = {
  get(name, otherwise) {
    try {
      const text = localStorage.getItem(`${page.dataset.store}/${name}`);
      return text === null ? otherwise : JSON.parse(text);
    } catch (refused) {
      return otherwise;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`${page.dataset.store}/${name}`, JSON.stringify(value));
    } catch (refused) {}
  },
};

// Kept apart from any one page's store, since a battle's sheet opens the hall's page and must find it.
const refereesLink = {
  name: `${page.dataset.store.split("/")[0]}/referees-link`,
  get() {
    try {
      return localStorage.getItem(this.name);
    } catch (refused) {
      return null;
    }
  },
  set(link) {
    try {
      localStorage.setItem(this.name, link);
    } catch (refused) {}
  },
};

function keepTyped(input) {
  input.value = kept.get(input.id, "");
  input.addEventListener("input", () => kept.set(input.id, input.value));
}

function setTyped(input, text) {
  input.value = text;
  kept.set(input.id, text);
}

function afterPause(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, TYPING_PAUSE_MS);
  };
}

// Resolves to the console's reply with its `status`, which is 0 if none came. Once the link is revoked it never does.
async function call(path, query = {}, body = undefined) {
  const reply = revoked ? null : await request(path, query, body);
  if (!revoked && reply.revoked) wipe(reply.message);
  return revoked ? new Promise(() => {}) : reply;
}

// The basket stays in storage, so that the new link can learn the fate of a sale that was under way.
function wipe(message) {
  revoked = true;
  for (const name of ["question", "picked"]) kept.set(name, "");
  for (const part of document.querySelectorAll("main, nav")) part.remove();
  Object.assign(byId("stale"), { textContent: message, hidden: false });
}

async function request(path, query, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const address = `${page.dataset.base}${path}?${new URLSearchParams({ ...query, lang: language })}`;
    const response = await fetch(address, { ...(body ? post : {}), signal: giveUp.signal });
    return { ...(await response.json()), status: response.status };
  } catch (dropped) {
    return { status: 0, message: page.dataset.offline };
  } finally {
    clearTimeout(timer);
  }
}

// Leaves an unchanged element alone, so that an open list stays open.
function fill(element, html) {
  if (element.shownHtml !== html) element.innerHTML = element.shownHtml = html;
}

function onClick(attribute, action) {
  document.addEventListener("click", (event) => {
    const target = event.target.closest(`[data-${attribute}]`);
    if (target) action(target.dataset[attribute], target);
  });
}

// Tabs

function show(tab) {
  conceal();
  page.dataset.tab = tab;
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-current", button.dataset.show === tab);
  }
  kept.set("tab", tab);
  if (tab === "map") zoom(1);
  scrollTo(0, 0);
}

// The map

let mapWidth = 0;

function zoom(factor) {
  const box = byId("map");
  const chart = box.firstElementChild;
  if (!box.clientWidth) return;
  const middle = (scrolled, seen, whole) => (scrolled + seen / 2) / whole;
  const x = mapWidth ? middle(box.scrollLeft, box.clientWidth, box.scrollWidth) : chart.dataset.x;
  const y = mapWidth ? middle(box.scrollTop, box.clientHeight, box.scrollHeight) : chart.dataset.y;
  const legible = chart.dataset.letters * LETTER_PIXELS;
  mapWidth = Math.max(box.clientWidth, Math.min((mapWidth || legible) * factor, 3 * legible));
  box.style.setProperty("--width", `${mapWidth}px`);
  box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
}

// The ask box

let picked = kept.get("picked", null);
let asked = 0;
let unanswered = false;
let revealed = false;
// The answer follows the game, but the player heard the sale that it first offered.
let firstQuoted = null;

async function ask(finished = false) {
  if (revoked) return;
  const text = byId("question").value;
  const turn = ++asked;
  unanswered = false;
  if (!picked && !text.trim()) return fill(byId("reply"), "");
  const question = picked ? { pick: picked } : finished ? { q: text } : { q: text, typing: 1 };
  const reply = await call("ask", forStaff && !revealed ? { ...question, discreet: 1 } : question);
  if (turn !== asked) return;
  unanswered = reply.status === 0 || reply.status === 429;
  const notice = Object.assign(document.createElement("p"), { className: "notice warn", textContent: reply.message });
  fill(byId("reply"), reply.status === 200 ? reply.html : notice.outerHTML);
  if (!byId("to-till")) return;
  byId("to-till").disabled = false;
  firstQuoted = firstQuoted || JSON.parse(byId("to-till").dataset.add);
}

// The answer on screen is to another question, so it must not be sold, nor a reply that is still on its way be shown.
function pick(question) {
  picked = question;
  kept.set("picked", question);
  asked += 1;
  firstQuoted = null;
  if (byId("to-till")) byId("to-till").disabled = true;
  conceal();
}

function conceal() {
  for (const details of document.querySelectorAll("details")) details.open = false;
  if (!revealed || revoked) return;
  revealed = false;
  fill(byId("reply"), "");
  ask();
}

function narrow(form) {
  const question = JSON.parse(form.dataset.question);
  for (const select of form.querySelectorAll("select")) question[select.name] = select.value || null;
  if (form.querySelector("fieldset")) question.units = new FormData(form).getAll("units");
  pick(JSON.stringify(question));
  setTyped(byId("question"), "");
  ask();
}

// Refreshing

let clock = null;
let version = null;
let heard = Date.now();
let complaint = "";
let pollTimer;
let polled = 0;
let newestHeard = 0;

async function poll() {
  clearTimeout(pollTimer);
  if (!document.hidden) {
    const turn = ++polled;
    const have = [...document.querySelectorAll("[data-digest]")].map((part) => part.dataset.digest).join(".");
    const news = await call("live", { have });
    // An older reply would put back what a newer one has replaced.
    if (turn < newestHeard) return;
    if (news.status === 200) newestHeard = turn;
    complaint = news.status === 403 || news.status === 404 ? news.message : "";
    if (news.status === 200) takeIn(news);
    tick();
  }
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, page.dataset.poll * 1000);
}

function takeIn(news) {
  heard = Date.now();
  clock = { ...news.clock, at: performance.now() };
  for (const [name, part] of Object.entries(news.parts)) {
    const element = byId(name);
    const { scrollLeft, scrollTop } = element;
    element.innerHTML = part.html;
    element.dataset.digest = part.digest;
    element.scrollTo(scrollLeft, scrollTop);
  }
  const changed = news.version !== version;
  version = news.version;
  if (changed || unanswered) ask();
  document.dispatchEvent(new CustomEvent("heard", { detail: changed }));
}

function tick() {
  if (revoked) return;
  const stale = Boolean(complaint) || Date.now() - heard > STALE_AFTER_MS;
  const warning = complaint || page.dataset.stale.replace("%", new Date(heard).toLocaleTimeString(language));
  if (stale && byId("stale").textContent !== warning) byId("stale").textContent = warning;
  byId("stale").hidden = !stale;
  page.classList.toggle("stale", stale);
  if (!clock) return;
  const left = Math.round(clock.left - (clock.running ? (performance.now() - clock.at) / 1000 : 0));
  const seconds = String(Math.abs(left) % 60).padStart(2, "0");
  byId("dial").textContent = `${left < 0 ? "−" : ""}${Math.floor(Math.abs(left) / 60)}:${seconds}`;
  byId("paused").hidden = clock.running;
}

onClick("show", show);
onClick("zoom", (factor) => zoom(Number(factor)));
onClick("reveal", (wanted) => {
  if (!wanted) return conceal();
  revealed = true;
  ask();
});
onClick("pick", (question) => {
  pick(question);
  setTyped(byId("question"), "");
  show("ask");
  ask();
});
keepTyped(byId("question"));
byId("question").addEventListener("input", () => pick(null));
byId("question").addEventListener("input", afterPause(ask));
byId("asking").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("question").blur();
  ask(true);
});
byId("reply").addEventListener("change", (event) => narrow(event.target.form));
document.addEventListener("visibilitychange", conceal);
document.addEventListener("visibilitychange", poll);
addEventListener("online", poll);
if (new URLSearchParams(location.search).has("lang")) {
  document.cookie = `senate_lang=${language}; path=/; max-age=2592000; SameSite=Strict`;
}
// A scanned card or sheet opens on its legion or battle, whatever was looked at last.
show(["legion", "battle"].includes(page.dataset.tab) ? page.dataset.tab : kept.get("tab", page.dataset.tab));
setInterval(tick, 500);
poll();
