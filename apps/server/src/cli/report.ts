/** A command's answer in both its forms. */
export interface Report {
  readonly json: object;
  readonly text: string;
}
