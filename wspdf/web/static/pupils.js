// The pupils as they were read from the box of names.

import { byId, element } from "./dom.js";

export function show({ pupils = [], pupilTally = "" }) {
  byId("pupil-tally").textContent = pupilTally;
  byId("pupils").hidden = !pupils.length;
  const rows = pupils.map(({ name, needs }) =>
    element("li", {}, element("bdi", {}, name), ...(needs ? [" ", element("span", {}, needs)] : [])),
  );
  byId("pupils").replaceChildren(element("ul", {}, ...rows));
}
