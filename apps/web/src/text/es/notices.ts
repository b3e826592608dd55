import type { NoticeWords } from "../notices.ts";

export const notices: NoticeWords = {
  turn: (rivals) => (rivals ? `Te toca contra ${rivals}.` : "Te toca."),
  ended: (rivals) => (rivals ? `Tu partida contra ${rivals} terminó.` : "Tu partida terminó."),
  gathering: (caller) => `${caller || "Alguien"} llama a todos a la mesa.`,
  asked: (name) => `Alguien en otro dispositivo dice ser ${name || "de la mesa"}. ¿Es así?`,
  moved: (name) => `${name || "Tu jugador"} juega ahora en otro dispositivo. Puedes deshacerlo.`,
};
