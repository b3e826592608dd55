import type { Catalogue } from "../index.ts";

export const menu: Catalogue["menu"] = {
  autoRoll: "Tirar por mí si no hay otra opción",
  autoForced: "Hacer por mí las jugadas forzadas",
  autoClose: "Cerrar las fichas en cuanto den la suma",
  sound: "Sonido y vibración",
  fast: "Animaciones rápidas",
  stillness: "Reducir movimiento",
  hints: "Pistas en mis primeros turnos",
  coachAfter: "Consejos solo tras mi jugada",
  shortcuts: "Atajos de teclado",
  abandon: "Abandonar la partida",
  abandonSure: "Terminarla para todos",
  leave: "Salir de la mesa",
  leaving: "Saliendo…",
  leaveSure: "Dejar mi asiento y salir",
};

export const settings: Catalogue["settings"] = {
  title: "Ajustes de la mesa",
  usual: "Sin reloj ni entrenador",
  turnClock: "Reloj de turno",
  clock: (seconds) => (seconds === 0 ? "No" : `${seconds} s`),
  pace: "Ritmo de los bots",
  paces: { slow: "Lento", normal: "Normal", fast: "Rápido" },
  countdownDetail: "Cuando otros esperan a que acabe la ronda, un bot releva a quien deje de jugar",
  rotateDetail: "Quienes esperan ocupan los asientos de los bots y de los últimos",
  coachDetail: "Marca la mejor jugada, a la vista de todos",
  locked: "Cerrar la mesa",
  lockedDetail: "No puede entrar nadie más",
  spectators: "Permitir público",
  streaming: "Para transmitir",
  chats: { everyone: "Todos", players: "Jugadores", off: "Nadie" },
  newcomersWatchDetail: "No puede sentarse ni escribir hasta que le des asiento",
  codeHidden: "Ocultar el código",
  codeHiddenDetail: "En todas las pantallas y en la barra de direcciones",
};
