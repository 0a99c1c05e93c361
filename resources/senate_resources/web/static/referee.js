// The battles post. The phone holds which battle is open, the result being entered, and an outbox of the referee's
// calls. Each call says how long the log was when its page was drawn, so the console can tell that it comes too late.
"use strict";

const SECOND_TAP_MS = 700;

const texts = byId("referee").dataset;
const all = (selector) => [...byId("referee").querySelectorAll(selector)];
// The console's last word, with the `question` that it answers. Nothing can be pressed while there is none.
let view = null;
// The second half of a double tap must not press what has just taken the first one's place.
let resting = null;
let staying = [];

const referee = openOutbox("referee", { battle: "", drafts: {}, outcome: null }, { send, settle, draw });

const clerk = () => byId("clerk").value.trim();
const draftIn = (held) => held.drafts[held.battle] || {};
const questionIn = (held) => ({ battle: held.battle, draft: JSON.stringify(draftIn(held)), clerk: clerk() });
const isCurrent = () => Boolean(view) && JSON.stringify(view.question) === JSON.stringify(questionIn(referee.held));
const going = () => all("[data-going]").map((unit) => unit.dataset.going).filter((unit) => !staying.includes(unit));

async function send(step, held) {
  if (step) return call(step.route, {}, { step: step.id, ...step.body });
  const question = questionIn(held);
  return { ...(await call("battle", question)), question };
}

function settle(step, reply, held) {
  const { message, tone = "bad", entries = [] } = reply;
  if (step) {
    view = null;
    scrollTo(0, 0);
    setTimeout(referee.look);
    const refused = reply.referable ? { step: step.id, ...step.body } : null;
    return { ...held, outcome: { message, tone, entries, refused } };
  }
  if (reply.question.battle !== held.battle) return held;
  if (!reply.parts) return { ...held, drafts: {}, outcome: { message, tone } };
  if (byId("card").shownHtml !== reply.parts.card) {
    staying = [];
    rest();
  }
  view = reply;
  const { [held.battle]: _, ...otherDrafts } = held.drafts;
  return reply.stage === "board" ? held : { ...held, drafts: otherDrafts };
}

function rest() {
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = null;
    draw();
  }, SECOND_TAP_MS);
}

// What the referee does

function post(route, body) {
  if (referee.steps.length || !view) return;
  if (!clerk()) {
    referee.hold({ outcome: { message: texts.nameFirst, tone: "warn" } });
    return byId("clerk").focus();
  }
  scrollTo(0, 0);
  referee.post({ route, body: { ...body, clerk: clerk() } });
}

function makeCall(what) {
  if (view) post("call", { battle: view.battle, as_of: view.as_of, ...what });
}

function turnTo(battle) {
  view = null;
  referee.hold({ battle, outcome: referee.steps.length ? referee.held.outcome : null });
  referee.look();
}

function amendDraft(changes) {
  const { battle, drafts } = referee.held;
  referee.hold({ drafts: { ...drafts, [battle]: { ...drafts[battle], ...changes } } });
  referee.look();
}

// What the referee sees

function draw() {
  if (revoked) return;
  const shown = view && view.battle === referee.held.battle;
  if (shown) for (const [name, html] of Object.entries(view.parts)) fill(byId(name), html);
  byId("controls").disabled = !shown || referee.steps.length > 0;
  byId("naming").hidden = Boolean(clerk() && referee.held.battle) && document.activeElement !== byId("clerk");
  for (const button of all("[data-call], [data-back], [data-battle]")) button.disabled = Boolean(resting);
  if (shown) drawResult();
  drawRetreat();
  drawOutcome();
}

function drawResult() {
  const playing = view.stage === "board";
  const entered = { ...(isCurrent() && view.result), ...draftIn(referee.held) };
  for (const button of all("[data-field]")) {
    button.setAttribute("aria-pressed", String(entered[button.dataset.field]) === button.value);
    button.disabled = Boolean(resting);
  }
  for (const button of all("[data-damaged]")) button.disabled = !isCurrent();
  byId("enter").hidden = !playing;
  byId("enter").disabled = !isCurrent() || !view.result || Boolean(resting);
  byId("incomplete").hidden = !playing || Boolean(view.result || view.parts.damage);
}

function drawRetreat() {
  const units = going();
  for (const button of all("[data-going]")) button.setAttribute("aria-pressed", units.includes(button.dataset.going));
  for (const button of all("[data-to]")) {
    const openTo = button.dataset.openTo ? JSON.parse(button.dataset.openTo) : units;
    button.disabled = Boolean(resting) || !units.length || !units.every((unit) => openTo.includes(unit));
  }
}

function drawOutcome() {
  const cause = referee.trouble && referee.trouble.status ? `${referee.trouble.message} ` : "";
  const waiting = referee.trouble ? { message: cause + texts.inDoubt, tone: "warn" } : { message: texts.sending };
  const { message = "", tone = "", refused } = (referee.steps.length ? waiting : referee.held.outcome) || {};
  if (byId("outcome").textContent !== message) byId("outcome").textContent = message;
  Object.assign(byId("outcome"), { hidden: !message, className: `notice ${tone}` });
  byId("refer").hidden = !refused;
}

// A scanned sheet names its battle after the #.
function followSheet() {
  if (!location.hash) return;
  const battle = decodeURIComponent(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  show("battles");
  turnTo(battle);
}

onClick("battle", turnTo);
onClick("call", (what) => makeCall(JSON.parse(what)));
onClick("to", (to) => makeCall({ act: "retreat", units: going(), to }));
onClick("back", (entry) => post("take-back", { entry: Number(entry) }));
onClick("field", (field, { value }) => amendDraft({ [field]: field === "winner" ? value : Number(value) }));
onClick("going", (unit) => {
  if (all("[data-going]").length < 2) return;
  staying = staying.includes(unit) ? staying.filter((other) => other !== unit) : [...staying, unit];
  draw();
});
// The number of damaged units is the rules' own, so one more takes the place of its side's earliest.
onClick("damaged", (unit, button) => {
  const { damaged } = view.result;
  const side = [...button.parentElement.children].map((other) => other.dataset.damaged);
  const spared = damaged.find((other) => side.includes(other));
  if (!damaged.includes(unit)) amendDraft({ damaged: [...damaged.filter((other) => other !== spared), unit] });
});
byId("enter").addEventListener("click", () => isCurrent() && makeCall({ act: "result", result: view.result }));
byId("refer").addEventListener("click", () => post("refer", referee.held.outcome.refused));
keepTyped(byId("clerk"));
byId("clerk").addEventListener("input", afterPause(referee.look));
addEventListener("hashchange", followSheet);
refereesLink.set(page.dataset.base);
draw();
followSheet();
referee.look();
