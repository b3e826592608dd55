import type { Catalogue } from "../index.ts";
import { counted, number } from "./grammar.ts";

export const identity: Catalogue["identity"] = {
  isThisYou: "¿Eres tú?",
  namesake: (name) => `${name} juega en esta mesa, pero su dispositivo no está.`,
  itIsMe: "Sí, pedir mi asiento",
  someoneElse: "No, soy otra persona",
  waiting: (name) => `Falta que la mesa acepte que ${name} juegue en este dispositivo. Puedes volver más tarde.`,
  onNew: (name) => `Alguien en un dispositivo nuevo dice ser ${name}.`,
  onAnothers: (name, owner) => `${name} pide jugar en el dispositivo de ${owner}.`,
  onYours: (name) => `¿Dejar que ${name} juegue en este dispositivo?`,
  agree: "Dejar entrar",
  no: "No",
  moved: (name) => `${name} juega ahora en otro dispositivo.`,
  leaveThere: "Está bien",
  undo: "Traer aquí",

  playedHere: "Ya jugué aquí",
  nameThere: "Tu nombre en esta mesa",
  ask: "Pedir",
  knocked: (name) =>
    `Si ${name} jugó aquí, ya se preguntó a la mesa. Entrarás cuando alguien acepte, y puedes volver más tarde.`,
  otherName: "Pedir con otro nombre",

  lend: "Prestar este dispositivo",
  playHere: "Jugar este asiento en este dispositivo",
  whoPlaysHere: "Alguien cuyo dispositivo no está",
  lendHow: "Conserva su asiento y sus resultados, en cuanto el anfitrión acepte.",
  nobodyAway: "No falta nadie: cada cual está con su dispositivo.",

  mergeTitle: "Unir a dos jugadores",
  mergeHow: "Para una persona que tiene dos filas. Sus resultados se suman, y sigue en el dispositivo que está aquí.",
  thisRow: "Esta persona",
  isReally: "en realidad es",
  member: (name, games, isHere) => `${name} · ${counted(games, "partida", "partidas")}${isHere ? " · aquí" : ""}`,
  merge: "Unir",
  mergeSure: (name, into) => `Unir a ${name} con ${into}`,
  merged: (name) => `${name} ya tiene una sola fila.`,
};

export const noTrace: Catalogue["noTrace"] = {
  goes: "Qué se borra:",
  stays: "Qué queda:",
  forget: "Olvidarme en esta mesa",
  forgetGoes: "tu asiento, tus filas de cada temporada, tus mensajes y tu nombre en todas las partidas de esta mesa.",
  forgetStays:
    "las jugadas y los puntos, sin nombre, y lo que escribieron los demás. También las copias en el dispositivo de cada cual, las copias de seguridad del servidor y las partidas antiguas que no puede asociar a esta mesa.",
  forgetName: (name) => `Olvidar a ${name}`,
  forgetSure: "Sí, para siempre",
  forgotten: (name) => `La mesa olvidó a ${name}.`,
  held: (name, day) => `${name} viene de otro dispositivo, así que hay que esperar al ${day}.`,
  delete: "Borrar esta mesa",
  deleteGoes: "la mesa, sus temporadas, su chat y todas sus partidas, para todos.",
  deleteStays:
    "las copias en el dispositivo de cada cual, las copias de seguridad del servidor y las partidas antiguas que no puede asociar a esta mesa.",
  deleteSure: "Sí, borrarla para siempre",
  deleted: "La mesa fue borrada.",
};

export const serverCopy: Catalogue["serverCopy"] = {
  title: "Copia en el servidor",
  exists: (day) =>
    `El servidor tiene una copia de tu historial, récords, días, reglas y mesas, del ${day}. Si se borra este navegador, vuelven solos. Solo este navegador tiene la clave.`,
  toCome:
    "Cuando hayas jugado, el servidor guardará una copia de tu historial, por si se borra este navegador. Solo este navegador tiene la clave.",
  off: "El servidor no guarda ninguna copia. Si se borra este navegador, solo vuelven tus asientos.",
  leftOut: (count) => `Tus partidas más antiguas (${number(count)}) no caben en la copia. En una exportación, sí.`,
  noRoom: "El servidor no tiene sitio para una copia más nueva. Exporta tus partidas para conservarlas.",
  turnOff: "Borrar la copia",
  turnOffSure: "Borrarla y no guardar más",
  turnOn: "Guardar una copia",
};
