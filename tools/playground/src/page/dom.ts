// Builds elements. Text only ever becomes text nodes, so nothing from a spec or a record is markup.

type Attributes = Readonly<Record<string, string | number | undefined>>;
type Child = Node | string;

function fill<T extends Element>(element: T, attributes: Attributes, children: readonly Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

export function html(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** An element of index.html. */
export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.querySelector(`#${id}`) as T;
}

/** Shows a line under the moves until the next one, or with no text clears it. */
export function notify(text = ''): void {
  byId('notice').textContent = text;
}
