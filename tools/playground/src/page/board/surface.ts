// The empty board of each family: chequers, shogi's grid, or xiangqi's lines with river and palaces.

import { svg } from '../dom.ts';
import { RULES } from '../package.ts';
import { CELL, HEIGHT, type Layout, MARGIN, type Point, WIDTH } from './layout.ts';

const HALF = CELL / 2;
const { files, ranks } = RULES;
const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
const lines = (paths: readonly string[], kind = 'grid'): SVGElement => svg('path', { class: kind, d: paths.join('') });
const box = (x: number, y: number, width: number, height: number): string => `M${x} ${y}h${width}v${height}h${-width}z`;

export const cellPath = ({ x, y }: Point): string => box(x - HALF, y - HALF, CELL, CELL);

export function drawSurface(layout: Layout): SVGElement[] {
  const frame = { x: -MARGIN, y: -MARGIN, width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN, rx: 14 };
  const goal = [...new Set(RULES.endings.goal?.regions.flat())].map((index) => cellPath(layout.squares[index]));
  return [
    svg('rect', { class: 'frame', ...frame }),
    ...{ chess: chequers, shogi: grid, xiangqi: crossings }[RULES.notation](layout),
    lines(goal, 'goal'),
    ...coordinates(layout),
  ];
}

function chequers({ squares, slots }: Layout): SVGElement[] {
  const dark = squares.filter((_, index) => ((index % files) + Math.floor(index / files)) % 2 === 0);
  // Black pieces in hand would not show on a dark page.
  const trays = [...new Set(slots.map(({ y }) => y))].map((y) =>
    svg('rect', { class: 'tray', x: 0, y: y - HALF, width: WIDTH, height: CELL, rx: 14 }),
  );
  return [lines([box(0, 0, WIDTH, HEIGHT)], 'light'), lines(dark.map(cellPath), 'dark'), ...trays];
}

function grid(): SVGElement[] {
  const thirds = files % 3 === 0 && ranks % 3 === 0 && files > 3 ? [1 / 3, 2 / 3] : [];
  return [
    lines([
      ...count(files).map((file) => `M${file * CELL} 0V${HEIGHT}`),
      ...count(ranks).map((rank) => `M0 ${rank * CELL}H${WIDTH}`),
    ]),
    lines([box(0, 0, WIDTH, HEIGHT)], 'border'),
    ...thirds.flatMap((x) => thirds.map((y) => svg('circle', { class: 'star', cx: x * WIDTH, cy: y * HEIGHT, r: 6 }))),
  ];
}

function crossings({ squares }: Layout): SVGElement[] {
  // There is a river where some piece is kept to, or changes on leaving, one half of the board.
  const hasRiver = RULES.pieces.some(({ sides: [{ confinedTo, movements }] }) =>
    [confinedTo, ...movements.map(({ from }) => from)].some((region) => region?.length === (files * ranks) / 2),
  );
  const bank = HEIGHT / 2 - HALF;
  const columns = count(files).map((file) => {
    const gap = hasRiver && file > 0 && file < files - 1 ? `V${bank}m0 ${CELL}` : '';
    return `M${file * CELL + HALF} ${HALF}${gap}V${HEIGHT - HALF}`;
  });
  const rows = count(ranks).map((rank) => `M${HALF} ${rank * CELL + HALF}H${WIDTH - HALF}`);
  const palaces = (RULES.pieces[RULES.royal ?? -1]?.sides ?? []).flatMap(({ confinedTo }) => {
    if (!confinedTo?.length) return [];
    const [near, far] = [squares[confinedTo[0]], squares[confinedTo[confinedTo.length - 1]]];
    return `M${near.x} ${near.y}L${far.x} ${far.y}M${near.x} ${far.y}L${far.x} ${near.y}`;
  });
  const river = hasRiver ? ['楚　河', '漢　界'] : [];
  return [
    lines([...columns, ...rows]),
    lines(palaces, 'grid palace'),
    lines([box(HALF - 9, HALF - 9, WIDTH - CELL + 18, HEIGHT - CELL + 18)], 'border'),
    ...river.map((text, half) => svg('text', { class: 'river', x: WIDTH * (0.28 + 0.44 * half), y: HEIGHT / 2 }, text)),
  ];
}

/** Shogi labels the top and right edges; the others, the bottom and left. */
function coordinates({ squares }: Layout): SVGElement[] {
  const [edgeX, edgeY] =
    RULES.notation === 'shogi' ? [WIDTH + MARGIN / 2, -MARGIN / 2] : [-MARGIN / 2, HEIGHT + MARGIN / 2];
  const label = (x: number, y: number, square: string, part: number): SVGElement =>
    svg('text', { class: 'coordinate', x, y, 'font-size': MARGIN * 0.56 }, square.match(/\d+|\D/g)?.[part] ?? '');
  return [
    ...count(files).map((file) => label(squares[file].x, edgeY, squares[file].square, 0)),
    ...count(ranks).map((rank) => label(edgeX, squares[rank * files].y, squares[rank * files].square, 1)),
  ];
}
