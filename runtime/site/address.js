// Keeps a form's named controls in the address, so that a link or Back restores the view.

/** `show` is given the values in the address that no control could take. */
export function keepInAddress(form, show, resolve = (value) => value) {
  const controls = [...form.elements].filter((each) => each.name);
  const defaults = controls.map((each) => (each.options ? each.value : ""));
  function restore() {
    const query = new URLSearchParams(location.search);
    const unknown = [];
    controls.forEach((each, index) => {
      const given = query.get(each.name);
      if (each.type === "checkbox") each.checked = query.getAll(each.name).includes(each.value);
      else each.value = given === null ? defaults[index] : each.options ? resolve(given) : given;
      if (each.selectedIndex !== -1) return;
      each.value = defaults[index];
      unknown.push(given);
    });
    show(unknown);
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  // A control may stand outside its form, as a table's ticks do.
  addEventListener("input", (/** @type {any} */ { target }) => {
    if (target.form !== form || !target.name) return;
    const url = new URL(location.href);
    for (const each of controls) url.searchParams.delete(each.name);
    // Every choice is written, since a default may differ when the link is opened.
    for (const each of controls)
      if (each.type === "checkbox" ? each.checked : each.value)
        url.searchParams.append(each.name, each.value.slice(0, 1000));
    history[target.options ? "pushState" : "replaceState"](history.state, "", url);
    show([]);
  });
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
}
