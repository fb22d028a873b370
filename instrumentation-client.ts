// Next runs this in the browser before anything else of the site's.
import { finishRefreshes } from "@/components/live/finish-refreshes";

finishRefreshes();
