/** The one source of time for the rules of the game. Tests move it. */
export type Clock = () => Date;

export const systemClock: Clock = () => new Date();
