// The server draws every frame. This script shows them, sends keys back, and keeps the link up.
// The messages are described in messages.go.

const $ = id => document.getElementById(id);
const panels = ["join", "welcome", "ended", "workbench", "plain"];
const silenceLimit = 12000; // two heartbeats and a little
const longestPaste = 64 * 1024;

// The seat is remembered by this tab alone, so it outlasts a reload and not a shared computer's next user.
let seat = JSON.parse(sessionStorage.getItem("seat"));
let socket, timer;
let seated = false;
let pending = []; // keys that the server has yet to count
let taken = 0, read = 0;
let startOfTurn; // the first paragraph of plain text since the last prompt

const remember = () => sessionStorage.setItem("seat", JSON.stringify(seat));
const say = text => { $("status").textContent = text; };

function show(panel) {
  for (const id of panels) $(id).hidden = id !== panel;
  $("view").hidden = panel !== "workbench" && panel !== "plain";
  $("home").hidden = $("leave").hidden = panel === "join";
  $("who").textContent = panel === "join" ? "" : seat.name;
  $("view").textContent = seat?.plain ? "Full screen" : "Plain text";
  $({join: "name", welcome: "start", ended: "again", workbench: "keyboard", plain: "line"}[panel]).focus();
  resize();
}

const showLesson = () => show(seat.plain ? "plain" : "workbench");

// The link

function hangUp() {
  clearTimeout(timer);
  seated = false;
  if (socket) socket.onmessage = socket.onclose = socket.onopen = null;
  socket?.close();
}

function connect() {
  hangUp();
  socket = new WebSocket(new URL("seat", location).href.replace(/^http/, "ws"));
  const light = matchMedia("(prefers-color-scheme: light)").matches;
  socket.onopen = () => socket.send(JSON.stringify({...seat, ...measure(), read, light}));
  socket.onclose = () => reconnect("The class's server cannot be reached. Your work is kept.");
  socket.onmessage = event => {
    expectNews();
    receive(JSON.parse(event.data));
  };
  expectNews();
}

function expectNews() {
  clearTimeout(timer);
  timer = setTimeout(socket.onclose, silenceLimit);
}

function reconnect(why) {
  hangUp();
  say(why + " Trying again…");
  timer = setTimeout(connect, 1000 + 2000 * Math.random()); // A whole room must not come back at once.
}

function startAfresh() {
  delete seat.sitting;
  pending = [];
  connect();
}

function receive(update) {
  if (update.retry) return reconnect(update.ended);
  if (update.ended) return end(update.ended);
  const isNewSitting = update.seated && update.seated.sitting !== seat.sitting;
  const unsent = isNewSitting ? pending.splice(0) : []; // They were meant for a screen that is no longer open.
  pending.splice(0, update.taken - taken);
  taken = update.taken;
  read = update.read ?? 0;
  if (update.seated) sit(update.seated);
  if (unsent.length) interrupt(unsent);
  if (update.height) paint(update);
  if (update.text) print(update.text);
}

function sit({name, sitting, rejoinCode, homework}) {
  seat = {...seat, name, sitting, code: rejoinCode ?? seat.code};
  remember();
  seated = true;
  say("");
  for (const keys of pending) socket.send(JSON.stringify({keys}));
  $("homework").textContent = homework ?? "";
  $("rejoin-code").textContent = seat.code;
  if (rejoinCode) show("welcome");
  else if ($("welcome").hidden) showLesson();
}

// interrupt stops someone who typed on through a restart, since the lesson would take their letters for commands.
function interrupt(unsent) {
  const text = unsent.join("").replace(/\x1b\[[\d;]*[~A-Z]|[\0-\x1f\x7f]/g, "");
  say("The server is back, and has your saved work." + (text && ` It did not get this, which you can copy: ${text}`));
  show("ended");
  $("again").blur();
}

function end(why) {
  const wasLetIn = seated || seat.sitting;
  hangUp();
  say(wasLetIn ? `${why} ${$("homework").textContent}` : why);
  if (!wasLetIn) $("name").value = seat.name;
  show(wasLetIn ? "ended" : "join");
}

// Keys typed while the link is down wait for it.
function send(keys) {
  if (!keys) return;
  pending.push(keys);
  if (!seated) return;
  say("");
  socket.send(JSON.stringify({keys}));
}

// The screen

// measure picks the largest type, up to the reader's usual, at which the workbench has room.
function measure() {
  const screen = $("screen"), {clientWidth: width, clientHeight: height} = screen;
  if (!width) return {};
  const usual = parseFloat(getComputedStyle(document.body).fontSize);
  const size = Math.floor(Math.min(usual, Math.max(width / 80 / .61, 10), height / 17 / 1.2));
  screen.style.fontSize = size + "px";
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${size}px ${getComputedStyle(screen).fontFamily}`;
  // Cells of whole pixels leave no seams in a picture.
  const natural = ruler.measureText("0").width, cell = Math.round(natural), row = Math.floor(size * 1.2);
  screen.style.letterSpacing = cell - natural + "px";
  screen.style.setProperty("--cell", cell + "px");
  screen.style.setProperty("--row", row + "px");
  return {columns: Math.floor(width / cell), rows: Math.floor(height / row)};
}

function resize() {
  const size = measure();
  if (seated && size.columns) socket.send(JSON.stringify(size));
}

const blocks = {"▀": "upper", "▄": "lower", "█": "full"};
const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;
const inCell = symbol => `<i class="${blocks[symbol] ?? (wide.test(symbol) ? "wide" : "")}">${symbol}</i>`;

function paint({rows = {}, height}) {
  const screen = $("screen");
  while (screen.children.length < height) screen.append(document.createElement("div"));
  while (screen.children.length > height) screen.lastChild.remove();
  for (const [i, html] of Object.entries(rows)) {
    screen.children[i].innerHTML = html.replace(/[^\0-\x7f]\p{M}*/gu, inCell);
  }
}

function print(text, kind = "") {
  // The reply box stands for plain mode's prompt.
  for (const words of text.replace(/^> /gm, "").split(/\n{2,}/).filter(words => words.trim())) {
    const paragraph = Object.assign(document.createElement("p"), {textContent: words.trim(), className: kind});
    $("log").append(paragraph);
    startOfTurn ??= paragraph;
  }
  startOfTurn?.scrollIntoView();
  if (text.endsWith("\n> ")) startOfTurn = null;
}

// The keyboard

const sequences = {
  Enter: "\r", Escape: "\x1b", Tab: "\t", Backspace: "\x7f", Delete: "\x1b[3~", Home: "\x1b[H", End: "\x1b[F",
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  PageUp: "\x1b[5~", PageDown: "\x1b[6~",
};
const keyboard = $("keyboard");

// sequenceOf leaves to the browser what types a character, copies, pastes or moves the focus back.
function sequenceOf({key, ctrlKey, metaKey, altKey, shiftKey, isComposing}) {
  if (isComposing || key === "Tab" && shiftKey) return "";
  if (key === "Enter" && (shiftKey || altKey)) return "\n";
  if ((ctrlKey || metaKey) && !altKey && /^[jsz]$/.test(key)) return String.fromCharCode(key.charCodeAt(0) & 31);
  return metaKey ? "" : sequences[key];
}

keyboard.onkeydown = event => {
  const keys = sequenceOf(event);
  if (keys) event.preventDefault();
  send(keys);
};

// Tablets and input methods name no keys: they edit the box, so what changed in it is sent.
// It starts with a space, so that deleting changes it too.
let before = keyboard.value = " ";
keyboard.oninput = event => {
  const was = [...before], now = [...keyboard.value];
  let same = 0;
  while (same < was.length && was[same] === now[same]) same++;
  send("\x7f".repeat(was.length - same) + now.slice(same).join("").replaceAll("\n", "\r"));
  if (!event.isComposing) keyboard.value = " ";
  before = keyboard.value;
};
keyboard.addEventListener("compositionend", keyboard.oninput);

document.onpaste = event => {
  if ($("workbench").hidden) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text").replaceAll("\x1b", "");
  if (text.length > longestPaste) return say("That is more than 64 KiB, so none of it was pasted.");
  send(`\x1b[200~${text}\x1b[201~`);
};

// The on-screen keyboard covers half a tablet, so it waits to be asked for.
keyboard.inputMode = "none";
$("touch").onmousedown = event => event.preventDefault(); // The focus stays where it is.
$("touch").onclick = ({target}) => {
  if (target.id !== "show-keyboard") return send(sequences[target.dataset.key] ?? target.dataset.key);
  keyboard.inputMode = keyboard.inputMode === "none" ? "text" : "none";
  keyboard.blur();
  keyboard.focus();
};
$("screen").onclick = () => getSelection().isCollapsed && keyboard.focus();
// Selecting text to copy takes the focus, and the next other key gives it back.
document.body.onkeydown = event => {
  if (event.target !== document.body || $("workbench").hidden || event.ctrlKey || event.metaKey) return;
  keyboard.focus();
  keyboard.onkeydown(event);
};

// The buttons

$("join").onsubmit = event => {
  event.preventDefault();
  if (socket?.readyState <= WebSocket.OPEN) return; // A second click would find the name taken by the first.
  seat = {name: $("name").value, code: $("code").value, plain: $("wants-plain").checked};
  connect();
};
$("reply").onsubmit = event => {
  event.preventDefault();
  const line = $("line").value;
  if (line.length > longestPaste) return say("That is more than 64 KiB, so it was not sent.");
  print(line, "typed");
  send(line + "\n");
  $("line").value = "";
};
$("start").onclick = showLesson;
$("again").onclick = startAfresh;
$("view").onclick = () => {
  seat.plain = !seat.plain;
  startAfresh();
};
$("leave").onclick = () => {
  if (!confirm(`To come back you will need your rejoin code, ${seat.code}. Sign out?`)) return;
  sessionStorage.clear();
  location.reload();
};
$("home").onclick = async () => {
  try {
    const reply = await fetch("home", {method: "POST", body: new URLSearchParams({name: seat.name, code: seat.code})});
    if (!reply.ok) throw new Error(await reply.text());
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), {href, download: "tissue-lab.tar.gz"}).click();
  } catch (error) {
    say("Your work was not downloaded: " + error.message);
  }
};

new ResizeObserver(resize).observe($("screen"));
// Safari lays its keyboard over the page, and leaves the page's height as it was.
visualViewport.onresize = () => {
  document.body.style.setProperty("--height", visualViewport.height * visualViewport.scale + "px");
};

$("code").value = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
if (seat) {
  showLesson();
  connect();
} else {
  show("join");
}
