"use client";

import { type ReactNode, use } from "react";
import { NoAnswerText } from "@/components/ui/use-form";

export default function PageError(): ReactNode {
  return (
    <div className="page max-w-md">
      <p role="alert" className="form-error">
        {use(NoAnswerText)}
      </p>
    </div>
  );
}
