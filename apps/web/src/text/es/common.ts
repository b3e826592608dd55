import type { Catalogue } from "../index.ts";
import { does, list } from "./grammar.ts";

export const common: Catalogue["common"] = {
  product: "Dice Night",
  pageTitle: (subject) => `${subject} · Dice Night`,
  home: "Inicio",
  close: "Cerrar",
  cancel: "Cancelar",
  save: "Guardar",
  retry: "Reintentar",
  loading: "Un momento…",
  missingPage: "Esta página no existe.",
  broken: "Algo falló en esta página. Tu asiento y tu partida están a salvo.",
  notLoaded: "No se pudo cargar esta parte de la página. Revisa tu conexión y recarga.",
  unreachable: "Ahora no hay conexión con el servidor. Prueba de nuevo en un momento.",
  reload: "Recargar",
  back: "Volver",
  you: "Tú",
  leader: "va ganando",
  team: (index) => `Equipo ${index === 0 ? "Sol" : "Luna"}`,
  presence: { bot: "bot", standIn: "juega un bot", away: "sin red" },
  thinking: "pensando…",
  botLevels: { easy: "Fácil", casual: "Normal", expert: "Experto" },
  botStyles: { easy: "para niños", casual: "de igual a igual", expert: "lo calcula todo" },
  dice: (faces) => `Dados: ${list(faces)}`,
  rolling: (who) => `${does(who, "Tiras", "tira")}…`,
  secondsLeft: (seconds) => `${seconds} s`,
  yourName: "Tu nombre",
  language: "Idioma",
};

export const offline: Catalogue["offline"] = {
  solving: "El experto y el entrenador estudian estas reglas…",
  notKept: {
    settings: "Este navegador olvidará tu nombre, tus ajustes y tus resultados al cerrar la página.",
    record: "Este navegador no guardará la partida, así que su análisis necesitará conexión.",
    app: "Este navegador no guardará Dice Night, así que necesitará conexión para abrirlo.",
  },
};
