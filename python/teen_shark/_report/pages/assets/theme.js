// The choice between light and dark. It is kept in the address, which each link passes on to the next page:
// browsers share no storage between files.

const { dataset } = document.documentElement;

/** @param {string} theme */
function setTheme(theme) {
  dataset.theme = theme;
  for (const link of document.querySelectorAll("a")) link.hash = `theme=${theme}`;
}

function followAddress() {
  const theme = new URLSearchParams(location.hash.slice(1)).get("theme");
  if (theme === "dark" || theme === "light") setTheme(theme);
}

document.querySelector("#theme")?.addEventListener("click", () => {
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  setTheme(isDark ? "light" : "dark");
  const others = location.hash
    .slice(1)
    .split("&")
    .filter((part) => part && !part.startsWith("theme="));
  history.replaceState(null, "", `#${[...others, `theme=${dataset.theme}`].join("&")}`);
});
addEventListener("hashchange", followAddress);
followAddress();
