// Builds HTML in which whatever is put in stays text.

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** Escapes every value but other markup. Lists are joined, and `false` and `undefined` leave nothing. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, at) => part + render(values[at])).join(''));
}

function render(value: Content): string {
  if (value === false || value === undefined) return '';
  if (value instanceof Markup) return value.source;
  if (typeof value === 'object') return value.map(render).join('');
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  return value.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
