import type { Catalogue } from "../index.ts";

export const requests: Catalogue["requests"] = {
  title: "Petición",
  isThisYou: "¿Eres tú?",
  namesake: (name) => `${name} tiene asiento en esta mesa, pero su dispositivo está sin conexión.`,
  itIsMe: "Sí, pedir mi asiento",
  someoneElse: "No, soy otra persona",
  claimed: (host, seat) => `Esperando a que ${host || "el anfitrión"} te dé el asiento de ${seat}.`,
  claims: (name, seat) =>
    name === seat ? `${name} vuelve con otro dispositivo y pide su asiento.` : `${name} pide el asiento de ${seat}.`,
  handOver: "Dárselo",
  notHandedOver: "No te dieron el asiento.",
  no: "No",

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
  countdown: "Cuenta regresiva para los últimos",
  rotate: "Rotar asientos",
  newcomersWatch: "Quien llega solo mira",
};
