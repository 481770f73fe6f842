"use strict";
// The data from content.py, and the small tools that every panel uses.
// A "step" is a position in the timeline. Texts reach the page only as text nodes.

const byId = (id) => document.getElementById(id);
const story = JSON.parse(byId("story").textContent);
const { words } = story;
const LAST = story.rows.length - 1;
const cast = new Set(story.cast);

let minutes = 0;
const rows = story.rows.map(([number, passed, tags, headline, note, names, lines, moves, paid]) => (
  { number, time: (minutes += passed), tags, headline, note, names, lines, moves, paid }
));
const stepOf = new Map(rows.map((row, step) => [row.number, step]));
const tagsOf = (row) => story.tags.filter((_, bit) => row.tags & (1 << bit));

const routes = story.routes.map(([payer, payee, leftDirty, arrivedDirty, purpose]) => (
  { payer, payee, leftDirty, arrivedDirty, purpose }
));
const figures = story.figures.map(([owner, of, name, money, trait]) => (
  { owner, of, name: words[name], money, trait, steps: [], values: [] }
));
rows.forEach((row, step) => eachPair(row.moves, (figure, value) => {
  figures[figure].steps.push(step);
  figures[figure].values.push(value);
}));
const figuresOf = new Map();
for (const figure of figures) kept(figuresOf, figure.owner, () => []).push(figure);

function eachPair(list, visit) {
  for (let at = 0; at < list.length; at += 2) visit(list[at], list[at + 1]);
}

function kept(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

/** How many of the sorted steps are at or before this one. */
function countUpTo(steps, step) {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle] <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

const valueAt = (figure, step) => figure.values[countUpTo(figure.steps, step) - 1] ?? null;

/** Clean and dirty money of a set of characters, as two figures. */
function balances(people) {
  const purses = [0, 1].map(() => ({ money: true, steps: [], values: [] }));
  const held = [0, 0];
  rows.forEach((row, step) => {
    eachPair(row.paid, (route, amount) => {
      const { payer, payee, leftDirty, arrivedDirty } = routes[route];
      if (people.has(payer)) held[+leftDirty] -= amount;
      if (people.has(payee)) held[+arrivedDirty] += amount;
    });
    purses.forEach((purse, dirty) => {
      if (held[dirty] === (purse.values.at(-1) ?? 0)) return;
      purse.steps.push(step);
      purse.values.push(held[dirty]);
    });
  });
  return purses;
}

const WHOLE = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

function yen(amount) {
  const cents = Math.abs(amount) % 100;
  const whole = WHOLE.format((Math.abs(amount) - cents) / 100);
  return `${amount < 0 ? "-" : ""}¥${whole}${cents ? "." + String(cents).padStart(2, "0") : ""}`;
}

const shortYen = (amount) => `${amount < 0 ? "-" : ""}¥${SHORT.format(Math.abs(amount) / 100)}`;
const spaced = (name) => name.replaceAll("-", " ");
const dateOf = (time) => new Date(time * 60_000);
const sayTime = (time) => dateOf(time).toISOString().slice(0, 16).replace("T", " ").replace(/ 00:00| 23:59/, "");
const sayValue = (figure, value) => (figure.money ? yen(value ?? 0) : String(value ?? "none"));
const sayFigure = (figure) => spaced(figure.name) + (figure.of ? ` (${words[figure.of]})` : "");

/** An element: make("p.faint", "text", child). */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

function draw(tag, attributes, ...children) {
  const element = document.createElementNS(byId("play").firstChild.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** The first few as elements, and a line that counts the others. */
function some(items, most, show, tag) {
  const more = items.length - most;
  const rest = more > 0 ? [make(`${tag}.faint`, `and ${WHOLE.format(more)} more`)] : [];
  return [...items.slice(0, most).map(show), ...rest];
}
