// Fetches the page again every few seconds, and replaces the parts that have changed.
const PAUSE_MS = 3000, PATIENCE_MS = 10000;
const partsOf = (page) => [...page.querySelector("main").children];
let shown = partsOf(document).map((part) => part.outerHTML);

function update(page) {
  const parts = partsOf(page), old = partsOf(document), fetched = parts.map((part) => part.outerHTML);
  if (parts.length !== old.length) {
    document.querySelector("main").replaceChildren(...parts);
  } else {
    parts.forEach((part, index) => {
      if (fetched[index] === shown[index]) return;
      if (!getSelection().isCollapsed && getSelection().containsNode(old[index], true)) {
        fetched[index] = shown[index]; // Someone is copying from this part, so it waits.
      } else {
        const scrolled = old[index].scrollLeft || old[index].querySelector(".scroll")?.scrollLeft;
        old[index].replaceWith(part);
        if (scrolled) (part.querySelector(".scroll") ?? part).scrollLeft = scrolled;
      }
    });
  }
  shown = fetched;
  document.title = page.title;
  document.getElementById("clock").textContent = page.getElementById("clock").textContent;
}

async function refresh() {
  let isStale = false;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
    update(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    isStale = true;
    document.title = "Out of date";
  }
  document.getElementById("stale").hidden = !isStale;
  setTimeout(refresh, PAUSE_MS);
}

setTimeout(refresh, PAUSE_MS);
