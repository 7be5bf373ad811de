// Cards fly from where they were to where they are. Each carries its name in `data-piece`.

const FLIGHT = { duration: 520, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where each piece is. Call it before the swap. */
export function measure(region) {
  const places = new Map();
  if (!wantsMotion() || document.hidden) return places;
  for (const piece of region.querySelectorAll("[data-piece]")) {
    const { fontSize } = getComputedStyle(piece);
    places.set(piece.dataset.piece, { piece, fontSize, box: piece.getBoundingClientRect() });
  }
  return places;
}

export function animate(region, before) {
  if (!before.size) return;
  const boxOf = (id) => document.getElementById(id)?.getBoundingClientRect();
  const actor = boxOf(region.dataset.actor);
  const after = measure(region);
  for (const [name, { piece, box }] of after) {
    const was = before.get(name);
    if (was?.piece.matches(".card") && !piece.matches(".card")) {
      leave(was, box); // into a collection, where it becomes a chip
      piece.animate({ opacity: [0, 0, 1] }, FLIGHT);
    } else {
      // A piece that was not in sight comes from its deck, or from the hand of whoever played.
      arrive(piece, was?.box ?? boxOf(piece.closest("[data-source]")?.dataset.source) ?? actor, box, !was);
    }
  }
  for (const [name, was] of before) {
    if (!after.has(name) && was.piece.matches(".card")) leave(was, actor ?? was.box);
  }
}

function arrive(piece, from, to, isNew) {
  if (!from) return;
  const [x, y] = between(to, from);
  if (!isNew && Math.hypot(x, y) < 2) return;
  const scale = isNew ? 0.6 : from.width / to.width;
  const start = { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: isNew ? 0 : 1, zIndex: 4 };
  piece.animate([start, { transform: "none", opacity: 1, zIndex: 4 }], FLIGHT);
}

function leave({ piece, box, fontSize }, to) {
  const ghost = document.createElement("div");
  ghost.className = "leaving";
  ghost.ariaHidden = true;
  delete piece.dataset.piece;
  ghost.append(piece);
  Object.assign(ghost.style, { left: `${box.left}px`, top: `${box.top}px`, fontSize });
  document.body.append(ghost);
  const [x, y] = between(box, to);
  const flight = { transform: ["none", `translate(${x}px, ${y}px) scale(0.3)`], opacity: [1, 1, 0.3] };
  ghost.animate(flight, FLIGHT).onfinish = () => ghost.remove();
}

/** From the middle of one box to the middle of another. */
function between(from, to) {
  return [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
}
