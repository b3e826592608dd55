import type { Catalogue } from "../index.ts";

export const entry: Catalogue["entry"] = {
  joining: "Entrando en la mesa…",
  moveTitle: "¿Jugar en este dispositivo?",
  moveHow: "Este enlace trae un asiento aquí, y el otro dispositivo se queda mirando.",
  move: "Traer el asiento aquí",
  carryOn: "Ir a la mesa",
  reconnecting: "Sin conexión. Reconectando…",
  unreachable: "El servidor no responde. Reintentando…",
  blocked:
    "El servidor responde, pero un proxy o un cortafuegos no deja pasar los WebSockets. Prueba con otra red o avisa a quien administre este servidor.",
  takenBack: "Tu jugada llegó tarde y se ha deshecho.",
  lost: "No hay conexión, así que quizá eso no llegó a la mesa.",
};
