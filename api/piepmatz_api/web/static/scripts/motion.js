// Cards fly from where they were to where they are. Each carries its name in `data-piece`.

const FLIGHT = { duration: 520, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where each piece is. Call it before the swap. */
export function measure(region) {
  const places = new Map();
  if (!wantsMotion() || document.hidden) return places;
  for (const piece of region.querySelectorAll("[data-piece]")) {
    const { fontSize } = getComputedStyle(piece);
    const isCard = piece.matches(".card"); // and not a chip in a collection
    places.set(piece.dataset.piece, { piece, fontSize, isCard, box: piece.getBoundingClientRect() });
  }
  return places;
}

export function animate(region, before) {
  if (!before.size) return;
  const boxOf = (id) => document.getElementById(id)?.getBoundingClientRect();
  const actor = boxOf(region.dataset.actor);
  const after = measure(region);
  for (const [name, now] of after) {
    const was = before.get(name);
    if (was?.isCard && !now.isCard) {
      fly(was, { transform: ["none", towards(was.box, now.box, 0.3)] }, now.piece);
    } else if (!now.isCard) {
      if (!was) now.piece.animate({ scale: [2.5, 1], opacity: [0, 1] }, FLIGHT);
    } else if (!was) {
      // It comes from its deck, or from the hand of whoever played.
      const source = boxOf(now.piece.closest("[data-source]")?.dataset.source) ?? actor ?? now.box;
      fly(now, { transform: [towards(now.box, source, 0.7), "none"], opacity: [0, 1, 1] }, now.piece);
    } else if (Math.hypot(was.box.x - now.box.x, was.box.y - now.box.y) > 2) {
      fly(now, { transform: [towards(now.box, was.box, was.box.width / now.box.width), "none"] }, now.piece);
    }
  }
  for (const [name, was] of before) {
    if (was.isCard && !after.has(name)) {
      fly(was, { transform: ["none", towards(was.box, actor ?? was.box, 0.3)], opacity: [1, 1, 0] });
    }
  }
}

/** A copy flies above the page, where no box cuts it off. The `arriving` piece shows once it has landed. */
function fly({ piece, box, fontSize }, frames, arriving) {
  const ghost = Object.assign(document.createElement("div"), { className: "flying", ariaHidden: true });
  ghost.append(piece.cloneNode(true));
  Object.assign(ghost.style, { left: `${box.left}px`, top: `${box.top}px`, fontSize });
  document.body.append(ghost);
  ghost.animate(frames, FLIGHT).onfinish = () => ghost.remove();
  arriving?.animate({ opacity: [0, 0] }, FLIGHT);
}

/** The transform that takes the middle of one box to the middle of another. */
function towards(from, to, scale) {
  const x = to.x - from.x + (to.width - from.width) / 2;
  const y = to.y - from.y + (to.height - from.height) / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
