import "./board.css";

const TILES = [1, 2, 3];
const CLOSED = 2;

export const DicenEmblem = () => (
  <span class="board" style={{ "--tiles": TILES.length }}>
    {TILES.map((tile) => (
      <span key={tile} class={tile === CLOSED ? "tile closed" : "tile open"}>
        <span class="flap">{tile}</span>
      </span>
    ))}
  </span>
);
