import type { Metadata } from "next";
import { after } from "next/server";
import type { ReactNode } from "react";
import { sceneMetadata } from "@/app/_web/metadata";
import { type PageProps, queryOf, subject } from "@/app/_web/page";
import { plainPages } from "@/app/_web/plain-pages";
import { visitor } from "@/app/_web/visitor";
import { recordReading } from "@/lib/server/scenes/reading";
import { LapsedPage, signInLapsed } from "./lapsed";
import { drawPlainPage } from "./plain-page";
import { openPage, sceneBody } from "./scene-body";

plainPages.draw = drawPlainPage;

const open = subject(openPage);

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  if (await signInLapsed()) return {};
  return sceneMetadata(await visitor(), (await open(props)).page, (await queryOf(props)).at);
}

export default async function ScenePage(props: PageProps): Promise<ReactNode> {
  if (await signInLapsed()) return <LapsedPage />;
  const [onlooker, opened] = [await visitor(), await open(props)];
  const { reading } = opened;
  if (reading) after(() => recordReading(reading));
  return sceneBody(onlooker, opened, onlooker.pageKey, (await queryOf(props)).quote);
}
