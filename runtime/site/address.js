// Keeps a form's named controls in the address, so that a link or Back restores the view.

export function keepInAddress(form, show) {
  const controls = [...form.elements].filter((each) => each.name);
  const defaults = controls.map((each) => (each.options ? each.value : ""));

  function restore() {
    const query = new URLSearchParams(location.search);
    controls.forEach((each, index) => {
      each.value = query.get(each.name) ?? defaults[index];
      if (each.selectedIndex === -1) each.value = defaults[index];
    });
    show();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    const url = new URL(location.href);
    // Every choice is written, since a default may differ when the link is opened.
    for (const each of controls) {
      if (each.value) url.searchParams.set(each.name, each.value.slice(0, 1000));
      else url.searchParams.delete(each.name);
    }
    history[target.options ? "pushState" : "replaceState"](null, "", url);
    show();
  });
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
}
