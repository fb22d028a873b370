import type { ReactNode } from "react";
import { bindDashes } from "@/lib/narration/html/bind-dashes";
import { PageDrawn } from "./page-fallback";

export interface Link {
  href: string;
  label: string;
}

interface PageProps {
  title: string;
  /** The pages above this one, outermost first. */
  trail?: Link[];
  /** Under the title. */
  lead?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, trail = [], lead, narrow, children }: PageProps): ReactNode {
  return (
    <div className={narrow ? "page max-w-md" : "page"}>
      <PageDrawn />
      <header className="page-head">
        {trail.length > 0 && (
          <p className="trail">
            {trail.map(({ href, label }) => (
              <a key={href} href={href}>
                {label}
              </a>
            ))}
          </p>
        )}
        <h1>{title}</h1>
        {lead}
      </header>
      {children}
    </div>
  );
}

export function Section({
  id,
  title,
  action,
  children,
}: {
  id?: string;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className="stack">
      <div className="section-head">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className="empty">{children}</div>;
}

export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="disclosure" open={open}>
      <summary>{summary}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** HTML that the narration pipeline has sanitised. Nothing else may be given to it. */
export function Prose({ html, className = "", lang }: { html: string; className?: string; lang?: string }): ReactNode {
  return <div className={`prose ${className}`} lang={lang} dangerouslySetInnerHTML={{ __html: bindDashes(html) }} />;
}
