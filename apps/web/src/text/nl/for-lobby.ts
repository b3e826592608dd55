export * from "./bests.ts";
export * from "./invitation.ts";
export * from "./invite.ts";
export * from "./lobby.ts";
