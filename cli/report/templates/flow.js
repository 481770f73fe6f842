// The flow diagram: who paid the characters, and whom they paid. What is left, they still hold.

const FLOW_NODES = 8; // in a column; the smallest share one
const HELD = "Still held";

/** Sums up to a step, as bands of {end, who, dirty, amount} coming in and going out. */
function flows(people, step) {
  const sums = new Float64Array(routes.length);
  for (let at = 0; at <= step; at++) eachPair(rows[at].paid, (route, amount) => (sums[route] += amount));
  const [incoming, outgoing, held] = [[], [], new Map()];
  let laundered = 0;
  routes.forEach(({ payer, payee, leftDirty, arrivedDirty, purpose }, route) => {
    const amount = sums[route];
    const book = (bands, who, other, dirty, sign) => {
      if (!amount || !people.has(who)) return;
      kept(held, who, () => [0, 0])[+dirty] += sign * amount;
      const end = people.has(other) ? "Each other" : words[other === story.world && purpose ? purpose : other];
      if (other !== who) bands.push({ end, who: words[who], dirty, amount });
    };
    book(incoming, payee, payer, arrivedDirty, 1);
    book(outgoing, payer, payee, leftDirty, -1);
    if (leftDirty && !arrivedDirty && people.has(payee)) laundered += amount;
  });
  for (const [who, purses] of held) {
    purses.forEach((amount, dirty) => {
      const band = { who: words[who], dirty: Boolean(dirty), amount: Math.abs(amount) };
      if (amount > 0) outgoing.push({ ...band, end: HELD });
      if (amount < 0) incoming.push({ ...band, end: "Overdrawn" });
    });
  }
  return { incoming, outgoing, laundered };
}

/** The nodes of a column, largest first. Each band is told its node under `side`. */
function flowColumn(bands, field, side) {
  const totals = new Map();
  for (const band of bands) totals.set(band[field], (totals.get(band[field]) ?? 0) + band.amount);
  const ranked = [...totals.keys()].filter((name) => name !== HELD).sort((a, b) => totals.get(b) - totals.get(a));
  const named = ranked.length > FLOW_NODES ? ranked.slice(0, FLOW_NODES - 1) : ranked;
  const nodes = new Map([...named, null, HELD].map((name, rank) => (
    [name, { name: name ?? `${WHOLE.format(ranked.length - named.length)} others`, rank, amount: 0 }]
  )));
  for (const band of bands) (band[side] = nodes.get(band[field]) ?? nodes.get(null)).amount += band.amount;
  return [...nodes.values()].filter((node) => node.amount);
}

function flowBands(bands, scale, bar) {
  const joined = new Map();
  for (const { from, to, dirty, amount } of bands) {
    kept(joined, `${from.rank} ${to.rank} ${dirty}`, () => ({ from, to, dirty, amount: 0 })).amount += amount;
  }
  const ordered = [...joined.values()].sort((a, b) => a.from.rank - b.from.rank || a.to.rank - b.to.rank || a.dirty - b.dirty);
  return ordered.map(({ from, to, dirty, amount }) => {
    const [thick, x0, x1, y0, y1] = [amount * scale, from.x + bar, to.x, from.leaving, to.arriving];
    from.leaving += thick;
    to.arriving += thick;
    const [bend, seen, look] = [(x0 + x1) / 2, Math.max(thick, 1), dirty ? "dirty" : "clean"];
    const d = `M${x0} ${y0}C${bend} ${y0} ${bend} ${y1} ${x1} ${y1}v${seen}`
      + `C${bend} ${y1 + seen} ${bend} ${y0 + seen} ${x0} ${y0 + seen}Z`;
    return draw("path", { d, class: `band ${look}` }, draw("title", {}, `${from.name} to ${to.name}: ${yen(amount)} ${look}`));
  });
}

function flowLabel(node, x, anchor, room) {
  const letters = [...node.name];
  const name = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : node.name;
  const y = node.y + node.height / 2;
  return draw(
    "text", { "text-anchor": anchor },
    draw("title", {}, `${node.name}: ${yen(node.amount)}`),
    draw("tspan", { x, y: y - 2, class: "name" }, name),
    draw("tspan", { x, y: y + 11 }, shortYen(node.amount)),
  );
}

function showFlow(people, step) {
  const box = byId("flow");
  const { incoming, outgoing, laundered } = flows(people, step);
  byId("laundered").textContent = laundered ? `${yen(laundered)} laundered` : "";
  if (!incoming.length) return box.replaceChildren(make("p.faint", "No money has moved yet."));
  const columns = [flowColumn(incoming, "end", "from"), flowColumn(incoming, "who", "to"), flowColumn(outgoing, "end", "to")];
  const middle = new Map(incoming.map((band) => [band.who, band.to]));
  for (const band of outgoing) band.from = middle.get(band.who);

  const [width, bar, gap, least] = [box.clientWidth, 6, 8, 26];
  const inset = width > 560 ? 130 : 0; // on a phone the names lie over the bands
  const scale = 190 / incoming.reduce((sum, band) => sum + band.amount, 0);
  const slot = (node) => Math.max(node.amount * scale, least) + gap;
  const heights = columns.map((nodes) => nodes.reduce((sum, node) => sum + slot(node), 0));
  const height = Math.max(...heights);
  const marks = columns.flatMap((nodes, column) => {
    let y = (height - heights[column]) / 2;
    const x = [inset, (width - bar) / 2, width - inset - bar][column];
    const before = column === 1 ? false : Boolean(inset) === (column === 0);
    return nodes.flatMap((node) => {
      Object.assign(node, { x, height: Math.max(node.amount * scale, 1) });
      node.y = node.leaving = node.arriving = y + (slot(node) - node.height) / 2;
      y += slot(node);
      const room = Math.floor((inset || width / (column ? 4 : 2.5)) / 7.2);
      return [
        draw("rect", { x, y: node.y, width: bar, height: node.height, rx: 1 }),
        flowLabel(node, before ? x - 6 : x + bar + 6, before ? "end" : "start", room),
      ];
    });
  });
  const bands = [incoming, outgoing].flatMap((side) => flowBands(side, scale, bar));
  const label = "Money from its payers, through the characters, to where it went";
  box.replaceChildren(draw("svg", { viewBox: `0 0 ${width} ${height}`, height, role: "img", "aria-label": label }, ...bands, ...marks));
}
