// The files that stand beside the page on a host. The one-file copy holds them as text, and opens itself to show one.
const NAMES = ["manual.html", "licences.txt"] as const;

/** Not a `blob:` address, within which Chrome follows no link if the page came from a file. */
export function addressOfSiteFile(name: (typeof NAMES)[number]): string {
  return IS_OFFLINE_COPY ? `?${name}` : name;
}

/** Replaces the page with the file that its address asks for. Says whether there was one. */
export function showSiteFile(): boolean {
  const name = NAMES.find((each) => location.search === `?${each}`);
  const text =
    name && document.querySelector<HTMLTemplateElement>(`template[id="${name}"]`)?.content.textContent;
  if (!text) return false;
  if (name === "licences.txt") {
    const block = Object.assign(document.createElement("pre"), { textContent: text });
    block.style.cssText = "margin: 1rem; white-space: pre-wrap";
    document.body.replaceChildren(block);
  } else {
    document.documentElement.replaceWith(new DOMParser().parseFromString(text, "text/html").documentElement);
    // The heading that the address points at was not there when the browser first looked for it.
    if (location.hash) location.replace(location.href);
  }
  return true;
}
