import type { Catalogue } from "../index.ts";
import { counted, de, number, que } from "./grammar.ts";

export const identity: Catalogue["identity"] = {
  isThisYou: "C’est toi\u00a0?",
  namesake: (name) => `${name} joue à cette table, mais son appareil n’est pas là.`,
  itIsMe: "Oui, demander ma place",
  someoneElse: "Non, ce n’est pas moi",
  waiting: (name) => `La table doit accepter ${que(name)} joue sur cet appareil. Tu peux revenir plus tard.`,
  onNew: (name) => `Sur un nouvel appareil, quelqu’un dit être ${name}.`,
  onAnothers: (name, owner) => `${name} demande à jouer sur l’appareil ${de(owner)}.`,
  onYours: (name) => `Laisser ${name} jouer sur cet appareil\u00a0?`,
  agree: "Laisser entrer",
  no: "Non",
  moved: (name) => `${name} joue maintenant sur un autre appareil.`,
  leaveThere: "C’est exact",
  undo: "Ramener ici",

  playedHere: "J’ai déjà joué ici",
  nameThere: "Ton nom à cette table",
  ask: "Demander",
  knocked: (name) =>
    `Si ${name} a joué ici, la table a reçu la demande. Tu entreras dès que quelqu’un acceptera, et tu peux revenir plus tard.`,
  otherName: "Demander sous un autre nom",

  lend: "Prêter cet appareil",
  playHere: "Jouer cette place sur cet appareil",
  whoPlaysHere: "Quelqu’un dont l’appareil n’est pas là",
  lendHow: "Sa place et ses résultats suivent, dès que l’hôte accepte.",
  nobodyAway: "Il ne manque personne\u00a0: chacun est là avec son appareil.",

  mergeTitle: "Fusionner deux joueurs",
  mergeHow:
    "Pour une personne qui a deux lignes. Ses résultats s’additionnent, et elle continue sur l’appareil présent.",
  thisRow: "Cette personne",
  isReally: "est en fait",
  member: (name, games, isHere) => `${name} · ${counted(games, "partie", "parties")}${isHere ? " · ici" : ""}`,
  merge: "Fusionner",
  mergeSure: (name, into) => `Fusionner ${name} et ${into}`,
  merged: (name) => `${name} n’a plus qu’une ligne.`,
};

export const noTrace: Catalogue["noTrace"] = {
  goes: "Ce qui disparaît\u00a0:",
  stays: "Ce qui reste\u00a0:",
  forget: "M’oublier à cette table",
  forgetGoes: "ta place, tes lignes de chaque saison, tes messages, et ton nom dans toutes les parties de cette table.",
  forgetStays:
    "les coups et les scores, sans nom, et ce que les autres ont écrit. De même, les copies sur l’appareil de chacun, les sauvegardes du serveur, et les anciennes parties qu’il ne peut pas relier à cette table.",
  forgetName: (name) => `Oublier ${name}`,
  forgetSure: "Oui, pour de bon",
  forgotten: (name) => `La table a oublié ${name}.`,
  held: (name, day) => `${name} vient d’un autre appareil, il faut donc attendre le ${day}`,
  delete: "Supprimer cette table",
  deleteGoes: "la table, ses saisons, son tchat et toutes ses parties, pour tout le monde.",
  deleteStays:
    "les copies sur l’appareil de chacun, les sauvegardes du serveur, et les anciennes parties qu’il ne peut pas relier à cette table.",
  deleteSure: "Oui, la supprimer pour de bon",
  deleted: "La table a été supprimée.",
};

export const serverCopy: Catalogue["serverCopy"] = {
  title: "Copie sur le serveur",
  exists: (day) =>
    `Le serveur a une copie du ${day} de ton historique, tes records, jours, règles et tables. Si ce navigateur est effacé, tout revient de soi-même. Seul ce navigateur en a la clé.`,
  toCome:
    "Dès que tu auras joué, le serveur gardera une copie de ton historique, au cas où ce navigateur serait effacé. Seul ce navigateur en a la clé.",
  off: "Le serveur ne garde aucune copie. Si ce navigateur est effacé, seules tes places reviennent.",
  leftOut: (count) =>
    `Tes plus anciennes parties (${number(count)}) ne tiennent pas dans la copie. Dans un export, si.`,
  noRoom: "Le serveur n’a pas de place pour une copie plus récente. Exporte tes parties pour les conserver.",
  turnOff: "Supprimer la copie",
  turnOffSure: "La supprimer et ne plus en garder",
  turnOn: "Garder une copie",
};
