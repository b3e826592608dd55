import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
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
  renewed: "El enlace es nuevo. Los anteriores solo valen como código.",
  transferTitle: "Pasar a otro dispositivo",
  transferQr: "Código QR que traslada tu asiento",
  transferHow: (minutes) =>
    `Escanea esto o abre el enlace en el otro dispositivo. Sirve una vez, durante ${counted(minutes, "minuto", "minutos")}. Quien lo abra se queda con tu asiento, así que no lo compartas.`,
};
