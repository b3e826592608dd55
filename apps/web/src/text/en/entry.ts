export const entry = {
  joining: "Joining the table…",
  moveTitle: "Play on this device?",
  moveHow: "This link moves a seat here, and the other device then only watches.",
  move: "Move the seat here",
  carryOn: "Go to the table",
  reconnecting: "Connection lost. Reconnecting…",
  unreachable: "Cannot reach the server. Still trying…",
  blocked:
    "The server answers, but a proxy or firewall on the way does not pass WebSockets. Try another network, or tell whoever runs this server.",
  takenBack: "Your move came too late, and was taken back.",
  lost: "The connection is down, so that may not have reached the table.",
};
