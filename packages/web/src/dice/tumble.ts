/** How long a die stays in the air at least, and how long it then takes to come to rest. */
export const FLIGHT_MS = 200;
export const LANDING_MS = 560;

const TURN_MS = 620;

const between = (low: number, high: number) => low + Math.random() * (high - low);
const eitherWay = () => (Math.random() < 0.5 ? -1 : 1);

/**
 * Throws a die, and gives the function that lands it. It spins for as long as the server takes to
 * answer, and ends on whole turns, so the side that was in front is in front again.
 */
export function tumble(body: HTMLElement, cube: HTMLElement): () => void {
  const [overX, overY] = [2 * eitherWay(), eitherWay()];
  const turned = (turns: number) => ({
    transform: `rotateX(${turns * overX}turn) rotateY(${turns * overY}turn)`,
  });
  const drift = between(-14, 14);
  const raised = (height: number) => ({
    transform: `translate(${drift * height}%, ${-42 * height}%) scale(${1 + 0.12 * height})`,
  });

  const turnMs = TURN_MS * between(0.85, 1.2);
  const spin = cube.animate([turned(0), turned(1)], { duration: turnMs, iterations: Infinity });
  const rise = body.animate([raised(0), raised(1)], {
    duration: FLIGHT_MS,
    easing: "ease-out",
    fill: "forwards",
  });

  return () => {
    const turns = (Number(spin.currentTime) / turnMs) % 1;
    const duration = LANDING_MS * between(0.85, 1.1);
    spin.cancel();
    rise.cancel();
    cube.animate([turned(turns), turned(turns > 0.7 ? 2 : 1)], {
      duration,
      easing: "cubic-bezier(0.25, 0.55, 0.35, 1.04)",
    });
    body.animate(
      [
        { ...raised(1), easing: "ease-in" },
        { ...raised(0), offset: 0.32, easing: "ease-out" },
        { ...raised(0.4), offset: 0.52, easing: "ease-in" },
        { ...raised(0), offset: 0.72, easing: "ease-out" },
        { ...raised(0.1), offset: 0.86, easing: "ease-in" },
        raised(0),
      ],
      duration,
    );
  };
}
