// Shows frames that the solver has worked out. No rule of the game is known here.

/**
 * @typedef {object} Frame
 * @property {string} text
 * @property {string} cells two characters a cell: the number in base 36 or "s", and the direction
 * @property {number} total
 * @property {number[]} [moved]
 * @property {number[]} [ray] the shark's cell, then the cells in its reach
 * @property {number[]} [changed]
 * @property {string[]} [lines] what must be restored
 *
 * @typedef {object} Meal a node of the search tree
 * @property {number} fish
 * @property {number} best
 * @property {string} label
 * @property {Frame[]} frames the meal, each fish's move, and the shark's choice
 * @property {Frame[]} returns the way back from each child but the last
 * @property {Meal[]} children
 * @property {Meal} [parent] set by `addToTree`, like the two below
 * @property {string} path
 * @property {HTMLButtonElement} button
 *
 * @typedef {{meal: Meal, step: string, frame: Frame}} Stop a place on the timeline
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @type {{start: Frame, finish: string, tree: Meal, best: number[], route: number[],
 *   finding: number | null}}
 */
const data = JSON.parse(find("#data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const walkBox = /** @type {HTMLInputElement} */ (find("#walk"));
const PLAY_INTERVAL = 900;

/** @type {Map<string, Meal>} */
const meals = new Map();
/** @type {Meal[]} the line that → follows */
let route = [];
/** @type {Stop[]} */
let timeline = [];
let position = 0;
let player = 0;
// Space presses a button that was reached with Tab. After a click, it plays.
let isTabbing = false;

// The tree

/** @param {string} tag @param {string} text */
const element = (tag, text = "") => Object.assign(document.createElement(tag), { textContent: text });

/** @param {Meal} meal @param {Meal | undefined} parent @returns {HTMLElement} */
function addToTree(meal, parent) {
  meal.parent = parent;
  meal.path = parent ? `${parent.path},${meal.fish}` : `${meal.fish}`;
  meals.set(meal.path, meal);
  const isBest = `${data.best},`.startsWith(`${meal.path},`);
  meal.button = document.createElement("button");
  meal.button.append(element("b", `${meal.fish}`), `⇒ ${meal.best}${isBest ? " ★" : ""}`);
  meal.button.classList.toggle("best", isBest);
  meal.button.dataset.path = meal.path;
  meal.button.title = meal.label;
  meal.button.ariaLabel = `${meal.label}${isBest ? " ★" : ""}`;
  meal.button.tabIndex = -1;
  meal.button.onclick = byHand(() => {
    choose(meal);
    showBoard();
  });

  const item = element("li");
  item.append(meal.button);
  if (meal.children.length) {
    item.appendChild(element("ul")).append(...meal.children.map((child) => addToTree(child, meal)));
  }
  return item;
}

/** The line from the root through `meal`, and on by the best options. @param {Meal} meal */
function lineThrough(meal) {
  const line = [meal];
  while (line[0].parent) line.unshift(line[0].parent);
  for (let last = meal; last.children.length; line.push(last)) {
    last = last.children.reduce((best, child) => (child.best > best.best ? child : best));
  }
  return line;
}

// The timeline: one route, or the whole search with its backtracking

/** @param {Meal} meal @returns {Stop[]} */
const stopsAt = (meal) => meal.frames.map((frame, step) => ({ meal, step: `${step}`, frame }));

/** @param {Meal} meal @returns {Stop[]} */
const depthFirst = (meal) => [
  ...stopsAt(meal),
  ...meal.children.flatMap((child, index) => [
    ...(index ? [{ meal, step: `back${index}`, frame: meal.returns[index - 1] }] : []),
    ...depthFirst(child),
  ]),
];

/** @param {Meal} meal @param {string} step */
function go(meal, step) {
  if (!route.includes(meal)) route = lineThrough(meal);
  const root = data.tree;
  const stops = walkBox.checked ? depthFirst(root) : route.flatMap(stopsAt);
  timeline = [{ meal: root, step: "start", frame: data.start }, ...stops];
  if (walkBox.checked) {
    const last = meals.get(`${data.best}`) ?? root;
    const { cells, total } = last.frames[last.frames.length - 1];
    timeline.push({ meal: last, step: "end", frame: { cells, total, text: data.finish } });
  }
  const exact = timeline.findIndex((stop) => stop.meal === meal && stop.step === step);
  show(exact >= 0 ? exact : timeline.findIndex((stop) => stop.meal === meal));
}

/** Takes the best route through `meal`. @param {Meal} meal */
function choose(meal, step = "0") {
  route = lineThrough(meal);
  go(meal, step);
}

/** Goes to the next sibling at the nearest fork: the one ahead if the shark is choosing. @param {number} by */
function changeBranch(by) {
  const { meal, step, frame } = timeline[position];
  if (frame.lines) {
    // A return lies between two branches.
    choose(meal.children[Number(step.slice("back".length)) - (by < 0 ? 1 : 0)]);
    return;
  }
  const upTo = route.slice(0, route.indexOf(meal) + (frame.ray ? 2 : 1));
  /** @param {Meal} each */
  const hasSiblings = (each) => (each.parent?.children.length ?? 0) > 1;
  const branch = upTo.findLast(hasSiblings) ?? route.find(hasSiblings);
  if (!branch?.parent) return;
  const siblings = branch.parent.children;
  choose(siblings[(siblings.indexOf(branch) + by + siblings.length) % siblings.length]);
}

/** Returns and the end are stops of the walk alone. They have the board of the shark's choice. */
function toggleWalk() {
  const { meal, step } = timeline[position];
  go(meal, /^(back|end)/.test(step) ? `${meal.frames.length - 1}` : step);
}

// The board

/** @param {Element} board @param {Frame} frame */
function paint(board, frame) {
  const squares = [...board.querySelectorAll("rect")].filter((rect) => rect.matches(".cell"));
  const centres = squares.map(({ x, y, width }) =>
    [x, y].map((edge) => edge.baseVal.value + width.baseVal.value / 2),
  );
  const occupants = squares.map((_, cell) => frame.cells[2 * cell]);
  const reached = frame.ray?.slice(1) ?? [];
  squares.forEach((square, cell) => {
    square.classList.toggle("moved", frame.moved?.includes(cell) ?? false);
    square.classList.toggle("changed", frame.changed?.includes(cell) ?? false);
    square.classList.toggle("reached", reached.includes(cell));
  });
  board
    .querySelector(".ray")
    ?.setAttribute("d", frame.ray ? `M${frame.ray.map((cell) => centres[cell]).join("L")}` : "");

  for (const piece of /** @type {NodeListOf<SVGElement>} */ (board.querySelectorAll("[data-number]"))) {
    const cell = occupants.indexOf(piece.matches(".shark") ? "s" : Number(piece.dataset.number).toString(36));
    piece.classList.toggle("gone", cell < 0);
    piece.classList.toggle("option", reached.includes(cell));
    if (cell < 0) continue;
    piece.style.transform = `translate(${centres[cell][0]}px, ${centres[cell][1]}px)`;
    // The angle runs on past a full turn, so that ↗ to ↑ animates as 45° and not as 315°.
    const wanted = -45 * (Number(frame.cells[2 * cell + 1]) - 1);
    const angle = wanted + 360 * Math.round((Number(piece.dataset.angle ?? wanted) - wanted - 1) / 360);
    piece.dataset.angle = `${angle}`;
    /** @type {SVGElement} */ (piece.firstElementChild).style.transform = `rotate(${angle}deg)`;
  }
  board.querySelector("svg")?.setAttribute("aria-label", frame.text);
}

/** @param {number} wanted */
function show(wanted) {
  position = Math.max(0, Math.min(timeline.length - 1, wanted));
  const { meal, step, frame } = timeline[position];
  if (walkBox.checked) {
    const next = timeline[position + 1]?.meal;
    route = lineThrough(next?.parent === meal ? next : meal);
  }

  paint(find("#board"), frame);
  find("#stale").hidden = find("#restore").hidden = !frame.lines;
  if (frame.lines) {
    paint(find("#stale"), { ...timeline[position - 1].frame, ray: undefined, changed: frame.changed });
    find("#restore ul").replaceChildren(...frame.lines.map((line) => element("li", line)));
  }
  const atFinding = meal.path === `${data.route}` && step === `${data.finding}`;
  find("#yours").hidden = !(atFinding && find("#yours svg"));
  find("#boards").classList.toggle("pair", !find("#stale").hidden || !find("#yours").hidden);

  find("#sentence").textContent = frame.text;
  find("#total").textContent = `${frame.total}`;
  find("#counter").textContent = `${position} / ${timeline.length - 1}`;
  find("#previous").ariaDisabled = `${position === 0}`;
  find("#next").ariaDisabled = `${position === timeline.length - 1}`;
  Object.assign(slider, { max: timeline.length - 1, value: position, ariaValueText: frame.text });
  markTree(meal);
  writeAddress();
}

function writeAddress() {
  const { meal, step } = timeline[position];
  const { theme } = document.documentElement.dataset;
  const leaf = route[route.length - 1];
  const parts = [
    `path=${meal.path}&step=${step}`,
    walkBox.checked ? "walk" : lineThrough(meal).includes(leaf) ? "" : `route=${leaf.path}`,
    theme ? `theme=${theme}` : "",
  ];
  // Safari throws if the address changes too often; the next step catches up.
  try {
    history.replaceState(null, "", `#${parts.filter(Boolean).join("&")}`);
  } catch {}
}

/** @param {Meal} current */
function markTree(current) {
  const tree = find("#tree");
  for (const meal of meals.values()) {
    const onRoute = walkBox.checked ? `${current.path},`.startsWith(`${meal.path},`) : route.includes(meal);
    meal.button.classList.toggle("route", onRoute);
    meal.button.ariaCurrent = meal === current ? "step" : null;
    meal.button.tabIndex = meal === current ? 0 : -1;
  }
  if (tree.contains(document.activeElement)) current.button.focus({ preventScroll: true });
  // Only the tree scrolls: on a phone, `scrollIntoView` would take the board off the screen.
  const [box, button] = [tree.getBoundingClientRect(), current.button.getBoundingClientRect()];
  if (button.top < box.top || button.bottom > box.bottom)
    tree.scrollTop += button.top - box.top - box.height / 2;
  if (button.left < box.left || button.right > box.right)
    tree.scrollLeft += button.left - box.left - box.width / 3;
}

// The controls

/** @param {boolean} playing */
function play(playing) {
  clearInterval(player);
  if (playing && position === timeline.length - 1) show(0);
  const advance = () => (position < timeline.length - 1 ? show(position + 1) : play(false));
  player = playing ? setInterval(advance, PLAY_INTERVAL) : 0;
  find("#play").textContent = find("#play").dataset[playing ? "pause" : "play"] ?? "";
}

/** @param {() => void} action */
const byHand = (action) => () => {
  play(false);
  action();
};

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: byHand(() => show(position - 1)),
  ArrowRight: byHand(() => show(position + 1)),
  ArrowUp: byHand(() => changeBranch(-1)),
  ArrowDown: byHand(() => changeBranch(1)),
  Home: byHand(() => show(0)),
  End: byHand(() => show(timeline.length)),
  " ": () => play(!player),
};

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const meal = meals.get(address.get("path") ?? "");
  walkBox.checked = address.has("walk");
  route = lineThrough(meals.get(address.get("route") ?? "") ?? meal ?? chosen());
  if (meal) go(meal, address.get("step") ?? "0");
  else if (data.finding !== null) go(chosen(), `${data.finding}`);
  else go(data.tree, "start");
}

const chosen = () => meals.get(`${data.route}`) ?? data.tree;

/** On a narrow screen the board is above or below what was clicked. */
const showBoard = () => find("#stage").scrollIntoView({ block: "nearest" });

function goToFinding() {
  choose(chosen(), `${data.finding}`);
  find("#stage").focus({ preventScroll: true });
  showBoard();
}

/** Whether the key is meant for the viewer, which it is only while that has the focus. @param {KeyboardEvent} event */
function isOurs(event) {
  const focused = document.activeElement;
  const pressesAControl = isTabbing && event.key === " " && focused?.matches("button, #walk");
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  return event.key in keys && focused?.closest(".viewer") && !pressesAControl && !hasModifier;
}

find("#tree").appendChild(element("ul")).append(addToTree(data.tree, undefined));
find("#stale").append(find("#board svg").cloneNode(true));
find("#to-finding")?.addEventListener("click", byHand(goToFinding));
find("#previous").onclick = keys.ArrowLeft;
find("#next").onclick = keys.ArrowRight;
find("#play").onclick = keys[" "];
slider.oninput = byHand(() => show(slider.valueAsNumber));
walkBox.onchange = toggleWalk;
addEventListener("hashchange", followAddress);
addEventListener("pointerdown", () => {
  isTabbing = false;
});
addEventListener("keydown", (event) => {
  isTabbing ||= event.key === "Tab";
  if (!isOurs(event)) return;
  event.preventDefault();
  keys[event.key]();
});
// Some browsers press the focused control as the key comes up.
addEventListener("keyup", (event) => isOurs(event) && event.preventDefault());
for (const source of document.querySelectorAll(".source")) {
  const line = source.querySelector(".cause") ?? source.querySelector(".shows");
  if (line instanceof HTMLElement) source.scrollTop = line.offsetTop - source.clientHeight / 3;
}
followAddress();
