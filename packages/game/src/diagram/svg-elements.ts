// Builds SVG markup. Every attribute and every text passes through one escape.

type Attributes = Record<string, string | number | undefined>;

/** XML cannot hold most control characters, even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** `children` are markup already. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`)
    .join('');
  return children.length > 0 ? `<${name}${written}>${children.join('')}</${name}>` : `<${name}${written}/>`;
}

/** Text centred on a point. */
export function label(text: string, x: number, y: number, size: number, attributes: Attributes = {}): string {
  return element('text', { x, y, dy: '.35em', 'font-size': size, ...attributes }, escapeXml(text));
}
