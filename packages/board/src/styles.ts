/** A board keeps its own colours when the system forces others, since they tell the stones apart. */
export const BOARD_STYLES = `
:host { display: block; border-radius: var(--queenstone-radius, 0.5rem) }
:host([hidden]) { display: none }
[lang] { position: relative; border-radius: inherit }
.board {
  position: relative;
  border-radius: inherit;
  direction: ltr;
  forced-color-adjust: none;
  -webkit-user-select: none;
  user-select: none;
}
.board > svg { display: block; width: 100%; aspect-ratio: 1; border-radius: inherit }
.grid {
  position: absolute;
  display: flex;
  flex-direction: column;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
[role=row] { display: flex; flex: 1 }
[role=gridcell] { flex: 1 }
[role=gridcell]:focus-visible {
  outline: 0.15rem solid var(--queenstone-focus, #06455f);
  outline-offset: -0.1rem;
  box-shadow: 0 0 0 0.2rem #fff;
}
.open { cursor: pointer }
.error {
  margin: 0.4em 0 0;
  padding: 0.3em 0.6em;
  border: 1px solid;
  border-radius: 0.4em;
  background: #fff4f1;
  color: #9c2012;
  overflow-wrap: anywhere;
}
.announcement {
  position: absolute;
  top: 0;
  width: 1px;
  height: 1px;
  margin: 0;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
`;
