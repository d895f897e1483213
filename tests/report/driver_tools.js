// What the drivers share. One is appended to a copy of a report, and leaves what it saw in the
// document as lines "@@ key=value".

// What was seen before a reload waits in the window's name.
const seen = window.name ? [window.name] : [];
const see = (key, value) => seen.push(`@@ ${key}=${value}\n`);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector, root = document) => root.querySelector(selector);
const texts = (nodes) => nodes.map((node) => node.textContent).join(",");
const visible = (node) => getComputedStyle(node).display !== "none";
const event = (node, type) => new Promise((resolve) => node.addEventListener(type, resolve));
addEventListener("error", (error) => see("error", error.message));
// Chromium prints the page once its virtual time is up, and skips to that end whenever no timer is
// due. This timer keeps it from doing so while an event, such as that of going back, is on its way.
const ticking = setInterval(() => {}, 1);

/** By how many pixels the page is too wide for a phone. */
async function overflowOnPhone() {
  const phone = Object.assign(document.createElement("iframe"), {width: 320});
  const copy = document.documentElement.cloneNode(true);
  for (const script of all("script", copy)) script.remove();
  phone.srcdoc = `<!DOCTYPE html>${copy.outerHTML}`;
  document.body.append(phone);
  await event(phone, "load");
  const {scrollWidth, clientWidth} = phone.contentDocument.documentElement;
  return scrollWidth - clientWidth;
}

function finish() {
  clearInterval(ticking);
  document.documentElement.replaceChildren(`\n${seen.join("")}`);
  if (!window.dump) return;
  window.dump(`\n${seen.join("")}`);
  window.close();
}
