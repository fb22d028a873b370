import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/page";
import type { HandoverWarning } from "@/lib/server/handover/warning";
import type { T } from "@/messages/translate";

type Secrets = HandoverWarning["secrets"];

export function HandoverSecrets({ secrets, t }: { secrets: Secrets; t: T }): ReactNode {
  const kinds = (Object.keys(secrets) as (keyof Secrets)[]).filter((kind) => secrets[kind].count > 0);
  if (kinds.length === 0) return <p>{t("lifecycle.handover.nothingElse")}</p>;
  return kinds.map((kind) => {
    const { count, newest } = secrets[kind];
    return (
      <Disclosure key={kind} summary={t(`lifecycle.handover.secrets.${kind}`, { count })} open={count <= 5}>
        <ul className="ruled tight">
          {newest.map(({ id, path, excerpt }) => (
            <li key={id}>
              <a href={path}>{excerpt || t("lifecycle.handover.untitled")}</a>
            </li>
          ))}
        </ul>
        {count > newest.length && (
          <p className="hint">{t("lifecycle.handover.earlier", { count: count - newest.length })}</p>
        )}
      </Disclosure>
    );
  });
}
