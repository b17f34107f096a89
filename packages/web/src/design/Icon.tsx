const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 11v5M12 7.8v.1",
  check: "m5 12.5 4.5 4.5L19 7.5",
  warning: "M12 4 2.8 20h18.4ZM12 10v4.5M12 17.3v.1",
  shield: "M12 3 5 6v5.5c0 4.5 3 7.8 7 9.5 4-1.7 7-5 7-9.5V6ZM9 12l2.2 2.2L15 10",
  cup: "M8 4h8v6a4 4 0 0 1-8 0ZM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  die: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4ZM8.5 8.4v.2M12 11.9v.2M15.5 15.4v.2",
  leaf: "M4 6h16v14H4ZM4 10.5h16M8.5 3.5v3M15.5 3.5v3M12 15.2v.1",
  chip: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM12 3v2M12 19v2M3 12h2M19 12h2",
  pad: "M5 3.5h14v17H5ZM9 8.5h6M9 12.5h6M9 16.5h2",
  pawn: "M12 10a3.2 3.2 0 1 0 0-6.4 3.2 3.2 0 0 0 0 6.4ZM10.3 10c0 4-1.8 7-4.3 10.5h12C15.5 17 13.7 14 13.7 10",
  door: "M13 4h6v16h-6M4 12h10M10.5 8.5 14 12l-3.5 3.5",
  pen: "m4 20 1-4.5L16 4.5 19.5 8 8.5 19ZM14 7l3 3",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5s-7-2-9.5-6.5ZM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z",
  shut: "M3 10c2.5 3.5 5.5 5 9 5s6.5-1.5 9-5M6 13.5 4 16.5M12 15v3.5M18 13.5l2 3",
  down: "M12 5v14M6 13l6 6 6-6",
  up: "M12 19V5M6 11l6-6 6 6",
  free: "M12 3v18M7.5 7.5 12 3l4.5 4.5M7.5 16.5 12 21l4.5-4.5",
  call: "M4 10v4h3l8 5V5l-8 5ZM19 9c1.3 1.7 1.3 4.3 0 6",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  again: "M4.5 9a8 8 0 1 1 0 6M4 4v5h5",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 7.5V12l3 2",
  flame:
    "M12 3c1 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5 0-3 0-6 2-9Z",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20a6.5 6.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
  lock: "M5.5 11h13v9h-13ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  cpu: "M7 9h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM12 9V5M12 4v.1M9.5 13.5v1M14.5 13.5v1M2 13.5v2M22 13.5v2",
  bulb: "M9 17c0-2.5-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8ZM10 21h4",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4Z",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5ZM10.5 20.5h3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3.5 9.5v5H7l5 4v-13l-5 4ZM15.5 9.3a4 4 0 0 1 0 5.4M18.5 6.5a8 8 0 0 1 0 11",
  silence: "M3.5 9.5v5H7l5 4v-13l-5 4ZM16 9.5l5 5M21 9.5l-5 5",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name, size = "1.35em" }: { name: IconName; size?: string }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth="2.2"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
