// Runs before the install. Under a Node that Vite does not support, pnpm would leave out Vite's binary without a word.
const [major, minor] = process.versions.node.split(".").map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Install the current Node from https://nodejs.org and try again, because building Dice Night needs 20.19, 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}
