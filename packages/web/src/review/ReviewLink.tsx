import { Link } from "@tanstack/react-router";
import button from "../design/button.module.css";
import type { SeatStatus } from "../generated/api.ts";

interface Props {
  game: { readonly id: string; readonly mySeat?: { readonly status: SeatStatus } | null };
}

export function ReviewLink({ game: { id, mySeat } }: Props) {
  if (mySeat?.status !== "FINISHED") return null;
  return (
    <Link to="/games/$id/review" params={{ id }} className={button.quiet}>
      Review
    </Link>
  );
}
