// A clerk's actions on their way to the console. They are sent one at a time and in order, each until it is answered,
// and they outlive a reload. All the tabs of a browser share them. An answer counts only if its action is still the
// first in line, so one that comes late or twice changes nothing.
"use strict";

const RETRY_MS = 1000;

// `send(step, held)` makes the request; with no step, it only asks how things stand.
// `settle(step, reply, held)` returns what is held after the reply. `draw()` shows it all.
function openOutbox(name, blank, { send, settle, draw }) {
  let saved = kept.get(name, { held: blank, steps: [], revision: "" });
  let inFlight = null;
  let wanted = true;
  let retry;

  const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("x");
  const turn = () => (saved.steps.length ? saved.steps[0].id : `look/${saved.revision}`);
  const isAnswer = ({ status }) => status >= 200 && status < 500 && status !== 429;

  function save(changes) {
    kept.set(name, (saved = { ...saved, ...changes }));
  }

  async function pump() {
    const [step] = saved.steps;
    const mine = turn();
    if (document.hidden || inFlight === mine || !(step || wanted)) return;
    inFlight = mine;
    wanted = false;
    const reply = await send(step, saved.held);
    if (inFlight === mine) inFlight = null;
    if (turn() !== mine) return pump();
    box.trouble = isAnswer(reply) ? null : reply;
    if (box.trouble) {
      wanted = true;
      clearTimeout(retry);
      retry = setTimeout(pump, RETRY_MS);
      return draw();
    }
    const held = settle(step, reply, saved.held);
    if (step || JSON.stringify(held) !== JSON.stringify(saved.held)) {
      save({ held, steps: saved.steps.slice(step ? 1 : 0), revision: freshId() });
    }
    if (step && reply.status !== 200) wanted = true;
    draw();
    pump();
  }

  const box = {
    // The last try's reply, if that was no answer.
    trouble: null,
    get held() {
      return saved.held;
    },
    get steps() {
      return saved.steps;
    },
    get idle() {
      return !saved.steps.length && !inFlight && !wanted;
    },
    hold(changes) {
      save({ held: { ...saved.held, ...changes } });
      draw();
    },
    // With `instead`, it takes the place of all that is waiting.
    post(step, { instead = false } = {}) {
      save({ steps: [...(instead ? [] : saved.steps), { ...step, id: freshId() }] });
      draw();
      pump();
    },
    look() {
      wanted = true;
      pump();
    },
  };

  function catchUp() {
    saved = kept.get(name, saved);
    draw();
    box.look();
  }

  addEventListener("storage", ({ key }) => key === `${page.dataset.store}/${name}` && catchUp());
  document.addEventListener("visibilitychange", catchUp);
  document.addEventListener("heard", ({ detail: changed }) => (changed ? box.look() : pump()));
  return box;
}
