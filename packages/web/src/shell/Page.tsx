import { type ReactNode, useEffect, useRef, useState } from "react";
import styles from "./Page.module.css";
import { Title } from "./Title.tsx";

interface Props {
  title: string;
  /** Tells this address from the page's others, in the browser's tabs and history. */
  detail?: string | undefined;
  lead?: ReactNode;
  width?: "narrow" | "medium" | "wide";
  children: ReactNode;
}

/** How long a part that is still loading may hold back the parts below it. */
const SETTLING_MS = 2000;

export function Page({ title, detail, lead, width = "medium", children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // No document loads when a link is followed, so this is how a screen reader learns of the page.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const [settling, setSettling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <main className={styles.page} data-width={width} data-settling={settling}>
      <Title>{[detail, title, "Tixy"].filter(Boolean).join(" · ")}</Title>
      <div className={styles.head}>
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
        </h1>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </main>
  );
}
