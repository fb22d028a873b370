import { route } from "./row";

export const readersRows = [route("GET /sitemap.xml"), route("GET /robots.txt")];
