import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  title: "Invitar",
  code: "Código de mesa",
  qr: "Código QR del enlace de la mesa",
  showQr: "QR",
  isHidden: "El código está oculto, por si esta pantalla se está transmitiendo.",
  reveal: "Mostrar el código aquí",
  tv: "Ver en TV",
  renew: "Crear otro enlace",
  renewSure: "Anular el enlace anterior",
  reach: {
    thisMachine: "El enlace solo funciona en este ordenador.",
    thisNetwork: "El enlace solo funciona en esta wifi.",
    goOnline: "Para amigos de fuera, inicia Dice Night con",
    awaitsTunnel: "El túnel para amigos de fuera no está abierto. La terminal del servidor dice por qué.",
  },
  moved: (host) => `Ahora la mesa está en ${host}. Vuelve a compartir el enlace.`,
  renewed: "El enlace es nuevo. Los anteriores solo valen como código.",
  transferTitle: "Pasar a otro dispositivo",
  transferQr: "Código QR que traslada tu asiento",
  transferHow: (minutes) =>
    `Escanea esto o abre el enlace en el otro dispositivo. Sirve una vez, durante ${counted(minutes, "minuto", "minutos")}. Quien lo abra se queda con tu asiento, así que no lo compartas.`,
};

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
