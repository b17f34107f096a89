import { type ReactNode, useEffect, useRef } from "react";
import styles from "./Page.module.css";
import { Title } from "./Title.tsx";

interface Props {
  title: string;
  lead?: ReactNode;
  width?: "narrow" | "medium" | "wide";
  children: ReactNode;
}

export function Page({ title, lead, width = "medium", children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // No document loads when a link is followed, so this is how a screen reader learns of the page.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main className={styles.page} data-width={width}>
      <Title>{`${title} · Tixy`}</Title>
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
