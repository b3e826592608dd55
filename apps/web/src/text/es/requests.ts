import type { Catalogue } from "../index.ts";

export const requests: Catalogue["requests"] = {
  title: "Petición",
  notHandedOver: "No te dieron el asiento.",

  takeOver: "Pasar a dirigir",
  asked: (host, asker) => `Si ${host || "el anfitrión"} no responde, ${asker} dirigirá la mesa.`,
  asksToHost: (name) => `${name} quiere dirigir la mesa, y lo hará si no respondes.`,
  stayHost: "Sigo yo",
  startNow: "Empezar ya",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Reloj de ${seconds} s`,
  paceIs: { slow: "Ritmo lento", fast: "Ritmo rápido" },
  coachOn: "Con entrenador",
  isLocked: "Cerrada",
  noSpectators: "Sin público",
  chatIs: { players: "Chat de jugadores", off: "Sin chat" },
  isCodeHidden: "Código oculto",
  slow: "Sin prisa",
  countdown: "Cuenta regresiva para los últimos",
  rotate: "Rotar asientos",
  newcomersWatch: "Quien llega solo mira",
};
