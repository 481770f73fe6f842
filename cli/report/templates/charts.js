// Step charts. Left to right is story order, so that they line up with the slider.

const MONTH = new Intl.DateTimeFormat("en-US", { timeZone: "UTC", month: "short", year: "numeric" });
const DAY = new Intl.DateTimeFormat("en-US", { timeZone: "UTC", month: "short", day: "numeric" });

/** Round numbers that span the figures, zero included. */
function numberScale(lines, count) {
  const unit = lines[0].figure.money ? 100 : 1;
  let [low, high] = [0, unit];
  for (const { figure } of lines) {
    for (const value of figure.values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const rough = Math.max(unit, (high - low) / count);
  const gap = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((n) => n >= rough);
  const ticks = [];
  for (let value = Math.ceil(low / gap) * gap; value <= high; value += gap) {
    ticks.push([value, unit > 1 ? shortYen(value) : String(value + 0)]);
  }
  return { low, high, ticks };
}

/** At most four points to a pixel, which keep every peak and trough. */
function stepPath(figure, x, y, start) {
  let path = `M${x(start)} ${y(0)}`;
  for (let at = 0; at < figure.steps.length; ) {
    const column = x(figure.steps[at]);
    const first = at;
    let [low, high] = [Infinity, -Infinity];
    for (; at < figure.steps.length && x(figure.steps[at]) === column; at++) {
      [low, high] = [Math.min(low, figure.values[at]), Math.max(high, figure.values[at])];
    }
    path += `H${column}${at - first > 1 ? `V${y(low)}V${y(high)}` : ""}V${y(figure.values[at - 1])}`;
  }
  return `${path}H${x(LAST + 1)}`;
}

/** The first step of each month, or day in a short campaign, as far as there is room. */
function dateTicks(x, right) {
  const format = rows[LAST].time - rows[0].time > 60 * 24 * 60 ? MONTH : DAY;
  const label = (step) => format.format(dateOf(rows[step].time));
  const ticks = [];
  for (let step = 0; step <= LAST && x(step) < right - 52; ) {
    ticks.push([x(step), label(step)]);
    const clear = x(step) + 76;
    while (step <= LAST && x(step) < clear) step++;
    const passing = label(step - 1);
    let end = LAST + 1;
    while (step < end) {
      const middle = (step + end) >> 1;
      if (label(middle) === passing && rows[middle].time - rows[step].time < 32 * 24 * 60) step = middle + 1;
      else end = middle;
    }
  }
  return ticks;
}

/** Draws `lines` of {figure, look} in `box`. Returns what moves its cursor to a step. */
function chart(box, lines, { height, label, axes = true, scale, margin = 48 }) {
  const width = box.clientWidth;
  const [left, top, bottom] = axes ? [margin, 8, height - 22] : [0, 2, height - 2];
  const { low, high, ticks } = scale ?? numberScale(lines, height / 32);
  const x = (step) => Math.round(left + (step / (LAST + 1)) * (width - left));
  const y = (value) => Math.round(bottom - ((value - low) / (high - low)) * (bottom - top));
  const svg = draw("svg", { viewBox: `0 0 ${width} ${height}`, height, class: "chart", role: "img", "aria-label": label });
  for (const [value, text] of axes ? ticks : []) {
    svg.append(draw("path", { d: `M${left} ${y(value) + 0.5}H${width}`, class: "grid" }));
    svg.append(draw("text", { x: left - 8, y: y(value) + 4, "text-anchor": "end" }, text));
  }
  for (const [at, text] of axes ? dateTicks(x, width) : []) {
    svg.append(draw("path", { d: `M${at + 0.5} ${bottom}v6`, class: "grid" }));
    svg.append(draw("text", { x: at, y: height - 3 }, text));
  }
  for (const { figure, look } of lines.filter((line) => line.figure.steps.length)) {
    const path = stepPath(figure, x, y, figure.steps[0]);
    svg.append(draw("path", { d: `${path}V${y(0)}Z`, class: `area ${look}` }));
    svg.append(draw("path", { d: path, class: `line ${look}` }));
  }
  const future = draw("rect", { y: 0, width, height: bottom + 2, class: "future" });
  const cursor = draw("path", { class: "cursor" });
  svg.append(future, cursor);
  svg.onclick = svg.onpointermove = (event) => {
    if (event.type !== "click" && !event.buttons) return;
    const across = event.clientX - svg.getBoundingClientRect().left - left;
    seek(Math.floor((across / (width - left)) * (LAST + 1)));
  };
  box.replaceChildren(svg);
  return (step) => {
    future.setAttribute("x", x(step + 1));
    cursor.setAttribute("d", step < LAST ? `M${x(step + 1)} 0V${bottom}` : "");
  };
}
