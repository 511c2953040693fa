// The piece types that variants.ini knows by name, and their moves.

export const PAWN_MOVES = 'fmWfceF';

export const NAMED_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    pawn: PAWN_MOVES,
    knight: 'N',
    bishop: 'B',
    rook: 'R',
    queen: 'Q',
    fers: 'F',
    alfil: 'A',
    fersAlfil: 'FA',
    silver: 'FfW',
    aiwok: 'RNF',
    bers: 'RF',
    archbishop: 'BN',
    chancellor: 'RN',
    amazon: 'QN',
    knibis: 'mNcB',
    biskni: 'mBcN',
    kniroo: 'mNcR',
    rookni: 'mRcN',
    shogiPawn: 'fW',
    lance: 'fR',
    shogiKnight: 'fN',
    gold: 'WfF',
    dragonHorse: 'BW',
    clobber: 'cW',
    breakthrough: 'fmWfF',
    immobile: '',
    cannon: 'mRcpR',
    janggiCannon: 'pR',
    soldier: 'fsW',
    horse: 'nN',
    elephant: 'nA',
    janggiElephant: 'nZ',
    banner: 'RcpRnN',
    wazir: 'W',
    commoner: 'K',
    centaur: 'KN',
  }),
);

export const CUSTOM_TYPES: readonly string[] = Array.from({ length: 25 }, (_, i) => `customPiece${i + 1}`);

/** In the order in which a section's piece keys take effect. */
export const ALL_TYPES: readonly string[] = [...NAMED_TYPES.keys(), ...CUSTOM_TYPES, 'king'];
