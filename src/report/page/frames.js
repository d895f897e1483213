// A statement lies in a frame of its own, where no script runs and the page's style does not reach.
// This makes each frame as high as its statement, and lets its links work.

function fitFrame(frame) {
  const page = frame.contentDocument;
  const fit = () => frame.style.height = `${Math.ceil(page.documentElement.getBoundingClientRect().height)}px`;
  fit();
  addEventListener("resize", fit);
  frame.closest("details").addEventListener("toggle", fit);
  page.addEventListener("click", (event) => {
    const target = event.target.closest("a[href]")?.getAttribute("href");
    if (!target) return;
    event.preventDefault();
    if (target.startsWith("#")) page.getElementById(target.slice(1))?.scrollIntoView({block: "center"});
    else if (/^https?:/i.test(target)) open(target, "_blank", "noopener,noreferrer");
  });
}

addEventListener("load", () => document.querySelectorAll("#statements iframe").forEach(fitFrame));
