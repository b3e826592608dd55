/** Waits for a condition on a table's screens, which is looked at again whenever one of them changes. */
export class Screens {
  waiting = null;

  changed = () => {
    if (!this.waiting?.condition()) return;
    const { resolve } = this.waiting;
    this.waiting = null;
    resolve();
  };

  fail = (problem) => {
    this.problem = new Error(problem);
    this.waiting?.reject(this.problem);
  };

  until(condition) {
    return new Promise((resolve, reject) => {
      if (this.problem) return reject(this.problem);
      this.waiting = { condition, resolve, reject };
      this.changed();
    });
  }
}
