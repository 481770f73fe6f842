// The panels. Each is built for a set of characters, and returns what shows it at a step.

const MOST_CARDS = 12;
const MOST_LINES = 10;
const MOST_FIGURES = 200;
const hasPanel = (figure) => !figure.trait && ["clean", "dirty", "owes", "chips"].includes(figure.name);
const figureNamed = (who, name) => figuresOf.get(who)?.find((figure) => figure.name === name && !figure.of && !figure.trait);
const hasMoney = (who) => Boolean(figuresOf.get(who)?.some((figure) => figure.money));
const knownBalances = new Map();
const balancesOf = (people) => kept(knownBalances, [...people].join(), () => balances(people));

function sum(look, value, label = look) {
  return make(`div.sum.${look}`, make("span", label), make("strong", value));
}

function moneyChart(box, sums, people, options) {
  const [clean, dirty] = balancesOf(people);
  const lines = [{ figure: clean, look: "clean" }, { figure: dirty, look: "dirty" }];
  const move = chart(box, lines, { label: "Clean and dirty money over the campaign", ...options });
  return (step) => {
    move(step);
    sums.replaceChildren(...lines.map(({ figure, look }) => sum(look, yen(valueAt(figure, step) ?? 0))));
  };
}

function moneyPanel(people) {
  byId("money-title").textContent = people.size === 1 ? `${words[[...people][0]]}'s money` : "The crew's money";
  return moneyChart(byId("money"), byId("totals"), people, { height: 190 });
}

/** Those that have a value at a step, the latest to move first. */
function standing(list, step) {
  return list
    .map((figure) => ({ figure, turn: countUpTo(figure.steps, step) - 1 }))
    .filter(({ figure, turn }) => (figure.values[turn] ?? null) !== null)
    .map(({ figure, turn }) => ({ figure, value: figure.values[turn], since: figure.steps[turn] }))
    .sort((a, b) => b.since - a.since);
}

function byName(held) {
  const name = ({ figure }) => `${words[figure.owner]} ${sayFigure(figure)}`;
  return held.sort((a, b) => name(a).localeCompare(name(b)));
}

function figureLine({ figure, value, since }, step, prefix = "") {
  const line = make("li", make("span", prefix + sayFigure(figure)), make("b", sayValue(figure, value)));
  line.classList.toggle("moved", since === step);
  return line;
}

function cardsPanel(people) {
  const alone = people.size === 1;
  const rank = people.size > MOST_CARDS ? activity : hasMoney;
  const busiest = [...people].sort((a, b) => rank(b) - rank(a));
  const cards = some(busiest, MOST_CARDS, (who) => make("article.panel", make("h3", words[who])), "p");
  byId("cards").replaceChildren(...cards);
  byId("cards").classList.toggle("alone", alone);
  const updates = busiest.slice(0, MOST_CARDS).map((who, at) => {
    const [sums, box, list] = [make("div.sums"), make("div"), make("ul.figures")];
    const charted = !alone && hasMoney(who);
    cards[at].append(...(charted ? [sums, box] : []), list);
    const money = !charted ? null : moneyChart(box, sums, new Set([who]), { height: 44, axes: false });
    const own = (figuresOf.get(who) ?? []).filter((figure) => !hasPanel(figure) && (alone || !figure.trait || figure.steps.length > 1));
    return (step) => {
      money?.(step);
      const held = standing(own, step);
      const show = (one) => figureLine(one, step);
      list.replaceChildren(...(alone ? some(byName(held), MOST_FIGURES, show, "li") : held.slice(0, 3).map(show)));
    };
  });
  return (step) => updates.forEach((update) => update(step));
}

function activity(who) {
  return (figuresOf.get(who) ?? []).reduce((count, figure) => count + figure.steps.length, 0);
}

function fixersPanel(people) {
  const fixers = [...people].filter((who) => figureNamed(who, "status")).slice(0, MOST_CARDS);
  byId("fixers").replaceChildren();
  const updates = fixers.flatMap((who) => {
    const status = figureNamed(who, "status");
    const ranks = status.values.map((value) => story.levels.indexOf(value));
    const reached = story.levels.map((_, rank) => rank).filter((rank) => ranks.includes(rank));
    const [low, high] = [Math.max(0, reached[0] - 1), Math.min(story.levels.length - 1, reached.at(-1) + 1)];
    const ticks = story.levels.slice(low, high + 1).map((level, rank) => [rank + 0.5, spaced(level)]);
    const ladder = { steps: status.steps, values: ranks.map((rank) => Math.max(0, rank - low + 0.5)) };
    const scale = { low: 0, high: ticks.length - 0.25, ticks };
    const boards = [{
      title: "standing",
      told: [[figureNamed(who, "reputation"), "plain"], [status, "status"]],
      lines: [{ figure: ladder, look: "status" }],
      options: { scale, margin: 96 },
    }];
    const heat = [["police-successes", "heat"], ["surveillance-dice", "watch"]]
      .map(([name, look]) => [figureNamed(who, name) ?? { name, steps: [], values: [] }, look]);
    if (story.reader === null) {
      boards.push({ title: "police heat", told: heat, lines: heat.map(([figure, look]) => ({ figure, look })), options: { margin: 28 } });
    }
    return boards.map((board) => {
      const [sums, box, title] = [make("div.sums"), make("div"), `${words[who]}'s ${board.title}`];
      byId("fixers").append(make("article.panel", make("h2", title), sums, box));
      return { ...board, sums, box, title };
    });
  }).map(({ title, told, lines, options, sums, box }) => {
    const move = chart(box, lines, { height: 140, label: title, ...options });
    return (step) => {
      move(step);
      sums.replaceChildren(...told.filter(([figure]) => figure).map(([figure, look]) => {
        const value = valueAt(figure, step) ?? (look === "status" ? "not yet" : 0);
        return sum(look, look === "status" ? spaced(value) : String(value), spaced(figure.name));
      }));
    };
  });
  return (step) => updates.forEach((update) => update(step));
}

/** Lines of {debtor, creditor, size, amount, remark}, largest first, each with a bar. */
function showOwed(list, owed, otherwise) {
  owed.sort((a, b) => b.size - a.size);
  const line = ({ debtor, creditor, size, amount, remark }) => {
    const bar = make("i");
    bar.style.width = `${Math.max(1, (100 * size) / owed[0].size)}%`;
    const who = make("span", make("bdi", words[debtor]), make("span.faint", " owes "), make("bdi", words[creditor]), remark && " ", remark);
    return make("li", who, make("b", amount), bar);
  };
  list.replaceChildren(...(owed.length ? some(owed, MOST_LINES, line, "li") : [make("li.faint", otherwise)]));
}

function owedPanel(people) {
  const concerns = (one, other) => people === cast || people.has(one) || people.has(other);
  const ties = figures.filter((figure) => figure.name === "chips" && figure.of && concerns(figure.owner, figure.of));
  const debts = story.debts
    .map(([debtor, creditor, due, from, until, size]) => (
      { debtor, creditor, due, size, from: stepOf.get(from), until: stepOf.get(until) ?? Infinity }
    ))
    .filter(({ debtor, creditor }) => concerns(debtor, creditor));
  return (step) => {
    const open = debts.filter(({ from, until }) => from <= step && step < until).map((debt) => {
      const late = debt.due !== null && debt.due < rows[step].time;
      const remark = debt.due !== null && make(late ? "small.late" : "small", `${late ? "overdue since" : "due"} ${sayTime(debt.due).slice(0, 10)}`);
      return { ...debt, amount: yen(debt.size), remark };
    });
    showOwed(byId("debts"), open, "No one owes money.");
    const chips = standing(ties, step).filter(({ value }) => value).map(({ figure, value }) => {
      const [debtor, creditor] = value > 0 ? [figure.of, figure.owner] : [figure.owner, figure.of];
      const size = Math.abs(value);
      return { debtor, creditor, size, amount: `${size} chip${size > 1 ? "s" : ""}` };
    });
    showOwed(byId("chips"), chips, "No one owes a favor.");
  };
}

function othersPanel() {
  const theirs = figures.filter((figure) => !cast.has(figure.owner) && !hasPanel(figure));
  byId("rest").hidden = !theirs.length;
  return (step) => {
    if (!byId("rest").open) return;
    const show = (one) => figureLine(one, step, `${words[one.figure.owner]}: `);
    byId("others").replaceChildren(make("ul.figures", ...some(byName(standing(theirs, step)), MOST_FIGURES, show, "li")));
  };
}
