const numbers = new Intl.NumberFormat(undefined, { useGrouping: "min2" });
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** In the reader's locale, with a true minus sign. */
export function figure(number: number): string {
  return numbers.format(number).replace("-", "−");
}

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${figure(number)} ${Math.abs(number) === 1 ? one : many}`;
}

export function moment(time: string): string {
  return moments.format(new Date(time));
}
