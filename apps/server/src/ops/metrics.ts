import { Counter, Gauge, Histogram } from "prom-client";

const buckets = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export const metrics = {
  tables: new Gauge({ name: "dice_night_tables", help: "Tables in memory." }),
  sockets: new Gauge({ name: "dice_night_sockets", help: "Connections to tables." }),
  moves: new Counter({ name: "dice_night_moves_total", help: "Moves stored and shown." }),
  refusals: new Counter({
    name: "dice_night_refusals_total",
    help: "Refused messages and requests.",
    labelNames: ["reason"],
  }),
  moveSeconds: new Histogram({
    name: "dice_night_move_seconds",
    help: "From checking a move to sending its patch.",
    buckets,
  }),
  commitSeconds: new Histogram({ name: "dice_night_commit_seconds", help: "One shared commit.", buckets }),
};
