// Builds elements. Every string becomes a text node, so nothing that is pasted becomes markup.

export const ROOT = document.documentElement.dataset.root ?? "";

/** @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @returns {any} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const ruleLink = (rule) =>
  element("a", { href: `${ROOT}rules.html#rule-${rule}`, className: "rule-id" }, rule);

export const findingItem = ({ severity, path, message, fix, rule }, ...more) =>
  element(
    "li",
    { className: severity },
    path && element("code", {}, path),
    ` ${message} `,
    element("span", { className: "fix" }, `${fix} `, rule && ruleLink(rule)),
    ...more,
  );

export function copyButton(text, name) {
  const button = element(
    "button",
    { type: "button", className: "copy", ariaLabel: `Copy ${name}` },
    "Copy",
  );
  button.onclick = async (event) => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Select it to copy";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  return button;
}
