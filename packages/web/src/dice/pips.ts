import { FACES, type Face, type Hand } from "@tixy/rules";

/** Each face's pips, as places on a three-by-three grid that is counted row by row. */
const PLACES: Record<Face, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** The centres of the pips, in hundredths of the side. */
export function pipsOf(face: Face): { place: number; x: number; y: number }[] {
  const along = (step: number) => 27 + 23 * step;
  return PLACES[face].map((place) => ({
    place,
    x: along(place % 3),
    y: along(Math.floor(place / 3)),
  }));
}

/** The faces at the front, back, top, bottom, right and left of a die that shows this one. */
export function sidesOf(front: Face): Hand {
  const firstOfEachPair = [
    front,
    ...FACES.slice(0, 3).filter((low) => ![front, 7 - front].includes(low)),
  ];
  return firstOfEachPair.flatMap((face) => [face, (7 - face) as Face]);
}
