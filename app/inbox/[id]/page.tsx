import { redirect } from "next/navigation";
import { type PageProps, shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { openNotification } from "@/lib/server/notifications/inbox";

export default async function NotificationPage({ params }: PageProps): Promise<never> {
  redirect(await shown(openNotification((await visitor()).viewer, (await params).id)));
}
