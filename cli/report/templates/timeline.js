// The timeline: one page of entries at a time, the latest first.

const PAGE = 20;
const MOST_DETAILS = 100;
const timeline = { steps: [], end: 0, open: new Set() };

const isCorrected = (row) => row.number in story.revised || row.number in story.changed;

/** Chooses the entries to list: those of one character if `who` is given, and those searched for. */
function filterTimeline(who) {
  const sought = byId("search").value.trim().toLowerCase();
  const found = sought && words.map((text) => text.toLowerCase().includes(sought));
  const onlyCorrected = byId("corrected").checked;
  const names = (row) => row?.names.includes(who);
  const involves = (row) => names(row) || story.changed[row.number]?.some(([number]) => names(rows[stepOf.get(number)]));
  const holds = (row) => found[row.headline] || found[row.note] || row.names.some((name) => found[name])
    || story.revised[row.number]?.some(([, text]) => found[text]);
  const numbered = /^\d+$/.test(sought) ? stepOf.get(Number(sought)) : undefined;
  timeline.steps = numbered !== undefined ? [numbered] : [...rows.keys()].filter((step) => {
    const row = rows[step];
    return (who === null || involves(row)) && (!onlyCorrected || isCorrected(row)) && (!sought || holds(row));
  });
}

function entryLink(number) {
  if (!stepOf.has(number)) return `entry ${number}`;
  const link = make("button.link", `entry ${number}`);
  link.onclick = () => showEntry(number);
  return link;
}

function movedLines(row, step) {
  const lines = [];
  eachPair(row.moves, (at, value) => {
    const figure = figures[at];
    const before = valueAt(figure, step - 1);
    const change = `${before === null && !figure.money ? "" : `${sayValue(figure, before)} → `}${sayValue(figure, value)}`;
    lines.push([`${words[figure.owner]}: ${sayFigure(figure)}`, change]);
  });
  return some(lines, MOST_DETAILS, ([what, change]) => make("li", make("span", what), make("b", change)), "li");
}

function entryDetails(row, step) {
  const lines = (list) => list.length > 0 && make("pre", list.map((line) => words[line]).join("\n"));
  const versions = [...(story.revised[row.number] ?? [])].reverse().map(([correction, text, dice]) => (
    make("div.version", "Before ", entryLink(correction), ": ", words[text], lines(dice))
  ));
  const changes = some(story.changed[row.number] ?? [], MOST_DETAILS, ([number, was, now]) => (
    make("div.version", entryLink(number), ": ", was !== now && make("del", words[was]), was === now ? "same result, " : " ", words[now])
  ), "p");
  const go = make("button.link", "Replay to here");
  go.onclick = () => seek(step, { turnPage: false });
  return make("div.details", lines(row.lines.filter((line) => line !== row.headline)), make("ul.figures", ...movedLines(row, step)), ...versions, ...changes, go);
}

function entryItem(step, now) {
  const row = rows[step];
  const tags = tagsOf(row);
  const earlier = story.revised[row.number]?.map((version) => version[3]).findLast((text) => text !== row.headline);
  if (row.number in story.revised && !tags.includes("undone")) tags.push("corrected");
  const head = make(
    "summary",
    make("span.when", make("b", String(row.number)), sayTime(row.time), ...tags.map((tag) => make(`span.tag.${tag}`, tag))),
    make("span.what", words[row.headline]),
    row.note && make("q", words[row.note]),
    earlier && make("del", words[earlier]),
  );
  const entry = make("details", head);
  entry.open = timeline.open.has(step);
  if (entry.open) entry.append(entryDetails(row, step));
  head.onclick = () => {
    timeline.open[entry.open ? "delete" : "add"](step);
    if (entry.children.length === 1) entry.append(entryDetails(row, step));
  };
  return make(["li", ...tags, ...(step === now ? ["current"] : step > now ? ["ahead"] : [])].join("."), entry);
}

/** The page that ends with the `end`-th listed entry. */
function showTimeline(end, now) {
  const count = timeline.steps.length;
  timeline.end = end = Math.min(count, Math.max(end, PAGE));
  const start = Math.max(0, end - PAGE);
  byId("entries").replaceChildren(...timeline.steps.slice(start, end).reverse().map((step) => entryItem(step, now)));
  byId("shown").textContent = count ? `${WHOLE.format(start + 1)} to ${WHOLE.format(end)} of ${WHOLE.format(count)}` : "No such entry";
  byId("earlier").disabled = start === 0;
  byId("later").disabled = end === count;
}
