import { useRouter, useSearch } from "@tanstack/react-router";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import paper from "../design/paper.module.css";
import { Page } from "../shell/Page.tsx";
import { useViewer } from "./viewer.ts";

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** A page for those without an account. Whoever has one is sent back to where they came from. */
export function Door({ title, lead, children }: Props) {
  const signedIn = useViewer()?.guest === false;
  const { history } = useRouter();
  const { next = "/" } = useSearch({ strict: false });
  const goBack = useEffectEvent(() => history.replace(next));

  useEffect(() => {
    if (signedIn) goBack();
  }, [signedIn]);

  return (
    <Page title={title} lead={lead} width="narrow">
      <div className={paper.card}>{children}</div>
    </Page>
  );
}
