import { lastingSuite } from "./support/lasting.ts";
import { ownFolder } from "./support/operator.ts";

lastingSuite(() => ({ DATA_DIR: ownFolder() }));
