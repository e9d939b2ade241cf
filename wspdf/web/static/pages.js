// The pictures of the sheet and its key, and turning their pages.

import { byId } from "./dom.js";

const SIDES = ["sheet", "key"];
/** A page that is gone may have held a pupil's name. */
const NO_PICTURE = { src: "data:,", alt: "" };
const figureOf = (side) => byId(`${side}-figure`);

/** The page of each side that is wanted, from 0. */
export const position = { sheet: 0, key: 0 };
const counts = { sheet: 0, key: 0 };

export function start(onTurn) {
  const large = byId("large");
  large.onclick = () => large.close();
  large.onclose = () => Object.assign(large.querySelector("img"), NO_PICTURE);
  for (const side of SIDES) {
    const figure = figureOf(side);
    const image = figure.querySelector("img");
    for (const button of figure.querySelectorAll("[data-step]")) {
      button.onclick = () => turn(side, Number(button.dataset.step)) && onTurn();
    }
    image.onclick = figure.querySelector(".enlarge").onclick = () => {
      Object.assign(large.querySelector("img"), { src: image.src, alt: image.alt });
      large.showModal();
    };
  }
}

/** A sheet and its key turn together where there is one of each for every puzzle. */
function turn(side, step) {
  const index = position[side] + step;
  if (index < 0 || index >= counts[side]) return false;
  for (const each of counts.sheet === counts.key ? SIDES : [side]) position[each] = index;
  return true;
}

export function show(reply) {
  byId("pages").hidden = !reply;
  for (const side of SIDES) {
    const picture = reply?.[side];
    const figure = figureOf(side);
    figure.hidden = !picture;
    position[side] = picture?.index ?? 0;
    counts[side] = picture?.count ?? 0;
    if (!picture) {
      Object.assign(figure.querySelector("img"), NO_PICTURE);
      continue;
    }
    // As images, two pages cannot clash over the names of their fonts.
    const src = `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
    Object.assign(figure.querySelector("img"), { src, alt: picture.alt });
    const { index, count } = picture;
    figure.querySelector(".pager").hidden = reply.complete && count === 1;
    figure.querySelector(".position").textContent = `${index + 1} of ${reply.complete ? count : "…"}`;
    figure.querySelector("[data-step='-1']").ariaDisabled = index === 0;
    figure.querySelector("[data-step='1']").ariaDisabled = index === count - 1;
  }
}
