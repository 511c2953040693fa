// The kernel: all that runs at every node, and the one entry that is compiled to WebAssembly and to C.
// docs/subset.md says what the code behind it may use. Only numbers pass in and out, and these arrays.

export { shared } from '@plyforge/machine/intrinsics';
export { host, isStopped, nodeLimit, nodes, resume } from './budget.ts';
export { setBlur } from './correction.ts';
export { scoreWithoutMoves } from './endings.ts';
export { useDerived, useNetwork } from './evaluation/index.ts';
export { endsInWin, isDecided, mateLine } from './mate/board.ts';
export { beginExhaustive, mainLine, matesWithin } from './mate/exhaustive.ts';
export { beginProof, proveMate } from './mate/tsume/line.ts';
export { closeSlots, slotUse } from './mate/tsume/slots.ts';
export { listedRows, listRowsAfter } from './network/listing.ts';
export { lanes, weights } from './network/rows.ts';
export { gameMoves, position } from './path.ts';
export { perft } from './perft.ts';
export {
  evaluateRoot,
  forgetOwn,
  listRootMoves,
  rootDeclares,
  rootMoves,
  searchRootMove,
  setRoot,
  storeRoot,
} from './root.ts';
export { beginIteration } from './search.ts';
export { setAge, setTableSize, tableUse } from './table.ts';
export { beginTable, restoreEntries, saveEntries, tableBlock, tableLayout } from './tables/board.ts';
export { useTables } from './tables/probe.ts';
export { hasDecisiveExit, sweepTable, valuesWritten } from './tables/retrograde.ts';
export { harvestEntries, valueCounts, valueExamples } from './tables/tally.ts';
export { lines, rootLineLength, selectiveDepth } from './variation.ts';
