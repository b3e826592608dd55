export * from "./invitation.ts";
export * from "./lobby.ts";
