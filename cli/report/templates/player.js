// The slider and the other controls, which everything follows.

const BEAT = 350; // milliseconds between steps while playing
const BEATS = 240; // a long campaign takes larger steps
const shown = { step: LAST, who: null, panels: [], width: 0, playing: 0 };

function seek(step, { turnPage = true } = {}) {
  shown.step = step = Math.max(0, Math.min(LAST, step));
  const row = rows[step];
  byId("slider").value = step;
  byId("slider").setAttribute("aria-valuetext", `${sayTime(row.time)}, entry ${row.number}`);
  byId("date").textContent = sayTime(row.time);
  byId("headline").textContent = `Entry ${row.number}${tagsOf(row).includes("undone") ? ", undone" : ""}: ${words[row.headline]}`;
  for (const show of shown.panels) show(step);
  showTimeline(turnPage ? countUpTo(timeline.steps, step) : timeline.end, step);
}

function build() {
  const people = shown.who === null ? cast : new Set([shown.who]);
  shown.width = byId("money").clientWidth;
  shown.panels = [moneyPanel, cardsPanel, fixersPanel, owedPanel, othersPanel].map((panel) => panel(people));
  shown.panels.push((step) => showFlow(people, step));
}

function showEntry(number) {
  const step = stepOf.get(number);
  if (!timeline.steps.includes(step)) {
    byId("search").value = number;
    filterTimeline(shown.who);
  }
  timeline.open.add(step);
  showTimeline(countUpTo(timeline.steps, step), shown.step);
  const item = byId("entries").children[timeline.end - countUpTo(timeline.steps, step)];
  item.querySelector("summary").focus();
}

function play(on) {
  clearInterval(shown.playing);
  byId("play").setAttribute("aria-pressed", on);
  shown.playing = on && setInterval(() => {
    seek(shown.step + Math.ceil(LAST / BEATS));
    if (shown.step === LAST) play(false);
  }, BEAT);
  if (on && shown.step === LAST) seek(0);
}

function refilter() {
  filterTimeline(shown.who);
  showTimeline(timeline.steps.length, shown.step);
}

byId("app").hidden = false;
byId("slider").max = LAST;
byId("slider").oninput = (event) => seek(Number(event.target.value));
byId("back").onclick = () => seek(shown.step - 1);
byId("forward").onclick = () => seek(shown.step + 1);
byId("play").onclick = () => play(!shown.playing);
byId("earlier").onclick = () => showTimeline(timeline.end - PAGE, shown.step);
byId("later").onclick = () => showTimeline(timeline.end + PAGE, shown.step);
byId("search").oninput = byId("corrected").onchange = refilter;
byId("rest").ontoggle = () => seek(shown.step, { turnPage: false });

byId("who").hidden = cast.size < 2;
byId("who").append(new Option("Everyone"), ...story.cast.map((who) => new Option(words[who])));
byId("who").onchange = (event) => {
  shown.who = story.cast[event.target.selectedIndex - 1] ?? null;
  filterTimeline(shown.who);
  build();
  seek(shown.step);
};

function fit() {
  if (byId("money").clientWidth === shown.width) return;
  build();
  seek(shown.step, { turnPage: false });
}

filterTimeline(null);
build();
seek(LAST);
fit(); // a scroll bar may have come
addEventListener("resize", fit);
