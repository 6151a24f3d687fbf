// Where an arrow key leads from a cell, by what is on the screen, so that tiles work like grids.

/**
 * The cell in the next line that is nearest to `from`, walking `cells` in `direction`.
 * @param {HTMLElement[]} cells In reading order.
 * @param {number} from
 * @param {1 | -1} direction
 */
function acrossLines(cells, from, direction) {
  const start = cells[from].getBoundingClientRect();
  let best = from;
  let bestDistance = Infinity;
  let line = null;
  for (let place = from + direction; cells[place]; place += direction) {
    const { top, left } = cells[place].getBoundingClientRect();
    if (Math.abs(top - start.top) < start.height / 2) continue;
    line ??= top;
    if (Math.abs(top - line) >= start.height / 2) break;
    const distance = Math.abs(left - start.left);
    if (distance < bestDistance) [best, bestDistance] = [place, distance];
  }
  return cells[best];
}

/**
 * @param {HTMLElement[]} cells In reading order.
 * @param {HTMLElement} cell
 * @param {string} key
 * @returns {HTMLElement | undefined} Undefined when the key does not move.
 */
export function cellAfterKey(cells, cell, key) {
  const from = cells.indexOf(cell);
  switch (key) {
    case "ArrowLeft":
      return cells[from - 1];
    case "ArrowRight":
      return cells[from + 1];
    case "ArrowUp":
      return acrossLines(cells, from, -1);
    case "ArrowDown":
      return acrossLines(cells, from, 1);
    case "Home":
      return cells[0];
    case "End":
      return cells.at(-1);
    default:
      return undefined;
  }
}
