// Written by scripts/make-sample-games.js. Each game is its result, and then its moves.

/** The first is lost by a plain blunder. */
export const CHESS_GAMES: readonly string[] = [
  '1-0 d2d4 d7d5 c1e3 b8d7 g1f3 e7e6 b1c3 f8c5 d4c5 g8f6 h2h4 e8g8 b2b4 a7a6 a2a3 e6e5 c3d5 f6d5 d1d5 d8f6 e1c1 f6f5 h4h5 f8d8 f3e5 f5h5 h1h5 d7e5 d5d8',
  '1-0 d2d4 d7d5 c1f4 e7e6 b1d2 g8f6 e2e3 f8e7 f1b5 c8d7 c2c4 e8g8 d1f3 d5c4 b5c4 b8c6 e1c1 f6e4 f3e4 c6a5 g1f3 a5c4 d2c4 a7a6 e4b7 c7c6 f3e5 d7e8 e5c6 e8c6 b7c6 a8c8 c6a6 c8c5 d4c5 d8c8 a6c8 f8c8 b2b4 c8c5 b4c5 e7c5 d1d8 c5f8 d8d7 f8a3 c4a3 f7f6 d7e7 g7g5 f4d6 e6e5 c1d2 g5g4 f2f4 g4f3 g2f3 h7h5 h2h4 g8h8 h1c1 h8g8 c1c8',
  '0-1 d2d3 d7d5 e2e4 e7e5 c1e3 g8e7 b1d2 b8c6 g1f3 c8e6 e4d5 e7d5 e3g5 f8e7 g5e3 e8g8 a2a4 b7b6 f1e2 a7a5 e1g1 d8d6 d2e4 d6d8 f1e1 d8d7 e3g5 f8d8 b2b3 a8a6 a1a2 e6f5 g5e7 d7e7 f3g5 f5e4 g5e4 e7h4 c2c3 d5f4 e2g4 d8d3 g4c8 d3d1 e1d1 h4h5 c8a6 h5d1 a6f1 d1b3 a2a3 b3a3 f1b5 a3c1 b5f1 f4e2 g1h1 c1f1',
  '1-0 d2d4 d7d5 e2e3 c8e6 g1f3 g8f6 b1c3 b8d7 f1d3 h7h5 e1g1 a7a6 c1d2 b7b6 b2b4 b6b5 a2a4 b5a4 a1a4 g7g6 a4a6 a8b8 a6e6 f7e6 d3g6',
  '0-1 d2d4 d7d5 c1f4 c8e6 b1d2 g8f6 e2e3 b8d7 f1d3 g7g6 g1e2 f8g7 f4c7 d8c7 e1g1 e8c8 c2c3 h7h6 b2b3 a7a5 a2a3 h6h5 e3e4 d5e4 f1e1 e4d3 e2g3 c7c3 e1e6 f7e6 a1c1 f6d5 g3e4 c3c1 d1c1 d5c7 c1c7 c8c7 b3b4 a5b4 a3b4 g7d4 b4b5 d8f8 d2f3 f8f4 f3d4 f4e4 d4e6 e4e6 b5b6 c7b6 h2h4 e6e2 f2f4 d3d2 f4f5 d2d1q g1h2 g6f5 h2g3 d1f1 g3h3 f1g2',
  '1-0 e2e4 e7e5 d2d4 e5d4 d1d4 d7d6 g1e2 b8d7 b1d2 g8e7 g2g4 d7e5 h2h3 c8d7 d4e5 d6e5 f1g2 c7c6 e1g1 d7g4 h3g4 d8d2 c1d2 e8c8 a1d1 c6c5 g4g5 h8g8 g2f3 g7g6 a2a4 f8g7 b2b4 c5c4 a4a5 d8d5 e4d5 g8d8 d2e3 a7a6 e3c5 e7f5 f3e4 g7f6 g5f6 h7h5 f2f4 e5f4 f1f4 d8e8 d5d6 e8e4 d6d7 c8d8 c5b6',
  '0-1 e2e3 e7e5 d2d4 b8c6 c1d2 e5d4 e3d4 c6d4 g1e2 f8c5 b1c3 d7d5 c3d5 d8d5 h2h4 g8e7 e2d4 d5d4 f1b5 c8d7 b5d7 d4d7 e1g1 e8g8 c2c4 a8d8 d2f4 f8e8 f4c7 d7c7 d1f3 d8d4 a1e1 d4c4 h4h5 c4d4 e1c1 e8d8 c1e1 a7a5 a2a3 e7d5 e1e8 d8e8 f3f5 c7f4 f5d7 e8b8 a3a4 f4e4 f1e1 e4e1 g1h2 d4h4 h2g3 e1f2',
  '1-0 d2d4 e7e5 e2e4 g8f6 g1e2 f6e4 d4e5 f8b4 b1c3 d7d5 c1f4 b4c3 b2c3 d8h4 d1d4 h4f4 e2f4 e8g8 f4d5 b8c6 d4e4 c8d7 e1c1 f7f5 e5f6 f8e8 f6f7 g8f7 e4h7 a8d8 h7h5 g7g6 h5h7 f7f8 h7g6 c6e5 g6f6 e5f7 d5c7 e8e5 f1c4 e5f5 c7e6 d7e6 d1d8',
  '0-1 d2d4 d7d5 c1f4 b8d7 b1d2 g8f6 f4c7 d8c7 e2e3 e7e5 d4e5 c7e5 d1b1 f8b4 g1f3 e5f5 f1d3 f6e4 d3e4 d5e4 f3d4 b4d2 e1d2 f5f2 d4e2 f2g2 h2h3 e8g8 a2a4 d7e5 b1d1 f8d8 d2c1 d8d1 h1d1 c8h3 e2d4 a8d8 a1a3 h3e6 a4a5 d8d5 a5a6 b7b6 a3c3 d5c5 c3c5 b6c5 d1d2 g2g1 d2d1 g1e3 c1b1 c5d4 d1d4 e3g1 d4d1 g1d1',
  '1-0 d2d4 d7d6 e2e4 e7e5 g1e2 b8c6 c1e3 g8e7 b1d2 e5d4 e2d4 c8d7 f1c4 c6d4 e3d4 a7a6 e1g1 h7h6 e4e5 d6d5 c4d3 b7b6 d3a6 g7g5 a6d3 f8g7 d1h5 g7e5 d4e5 h8h7 d3h7 d7b5 f1e1 c7c5 h5h6 g5g4 e1d1 a8a5 d2e4 d8d7 e4f6 e8d8 f6d7 d8d7 h6b6 a5a4 b6b5 d7e6 b5a4 c5c4 a4a6 e6e5 d1e1 e5f4 a6h6',
  '0-1 d2d4 d7d5 c1e3 g8f6 b1d2 e7e6 g1f3 b8d7 c2c3 f8d6 b2b4 e8g8 g2g3 a7a6 f1g2 e6e5 d4e5 d7e5 f3d4 c8g4 e1g1 f8e8 d1b3 c7c6 a1d1 d8e7 f1e1 a6a5 b4a5 a8a5 d1b1 b7b5 b1b2 e8a8 e1d1 a8e8 g2d5 c6d5 b3d5 f6d5 d2e4 e8d8 b2c2 b5b4 c3b4 d5e3 f2e3 d6b4 c2b2 a5b5 d4b5 d8d1 g1f2 d1e1 b5d6 e7c7 b2b4 e1e2 f2f1 c7c1',
  '1-0 e2e4 e7e5 d2d4 f8b4 b1c3 b8c6 d4d5 c6d4 g1e2 g8f6 e2d4 e5d4 d1d4 e8g8 d4b4 d7d6 f1d3 a7a5 b4a4 c8g4 a4a5 a8a5 e1g1 b7b6 c1e3 f8e8 a2a3 e8e5 e3d4 e5g5 b2b3 c7c5 d5c6 d8c7 b3b4 a5a7 b4b5 g4f3 g2g3 f6g4 c3d5 c7c8 d4b6 a7e7 d5e7 g8f8 e7c8 d6d5 b6c5 f8g8 c8e7 g8f8 e4d5 g5d5 e7d5 f8g8 c6c7 f7f5 c7c8q g8f7 c8d7 f7g8 d7e8',
  '0-1 d2d4 d7d5 c1f4 c8f5 b1d2 g8f6 g1f3 e7e6 c2c3 b8d7 e2e4 d5e4 f3e5 f8e7 e5f7 e8f7 f4c7 d8c7 f1e2 a8f8 e1g1 h7h6 a2a4 f8d8 f1e1 e7d6 h2h3 h6h5 e2h5 h8h5 a4a5 h5h4 d1a4 d8c8 a4c4 c7c4 d2c4 c8c4 e1e3 h4f4 a1d1 f4h4 d1e1 f6d5 e1e2 d5e3 e2e3 h4f4 b2b4 g7g5 b4b5 g5g4 h3g4 f5g4 d4d5 e6d5 g2g3 f4f3 e3f3 e4f3 b5b6 a7a6 g1f1 d6b4 c3b4 c4c1',
  '1-0 e2e4 e7e5 d2d4 d7d5 f1b5 c7c6 b5e2 d5e4 b1c3 e5d4 c3e4 c8e6 g1f3 g8e7 f3d4 d8a5 c1d2 b8d7 e4d6 e8d8 d2a5 b7b6 a5c3 e6a2 a1a2 d7e5 d4c6 e5c6 d6f7 d8e8 f7h8 g7g6 e1g1 a8d8 e2d3 f8h6 c3f6 e7d5 f6d8 e8d8 h8f7 d8c7 f7h6 a7a5 d3g6 h7g6 d1d5 c6b4 d5e5 c7d8 e5f6 d8c8 f6e6 c8c7 f1d1 b4a2 d1d7 c7c8 e6e8',
  '0-1 e2e4 d7d5 d2d3 e7e5 b1d2 b8c6 g1f3 f8e7 f1e2 c8e6 e4d5 e6d5 e1g1 g8f6 f1e1 e8g8 f3g5 b7b6 c2c4 d5e6 d1a4 c6d4 a4d1 a7a5 e2f3 d4f3 d1f3 e6g4 f3c6 d8d3 e1e5 e7d6 g5f7 g8f7 e5b5 a8d8 h2h4 d8e8 a2a4 e8e1 d2f1 e1f1',
  '1-0 e2e4 e7e5 d2d4 f8b4 c1d2 e5d4 d2b4 b8c6 a2a3 d7d6 f1d3 g8e7 b1d2 e8g8 g1f3 c6b4 a3b4 e7f5 e4f5 f8e8 e1f1 d8f6 d2e4 c8d7 e4f6 g7f6 f3d4 e8e3 d1g4 g8f8 f2e3 a7a6 g4e4 a8a7 h1g1 b7b5 d4b5 a6b5 a1a7 h7h5 a7c7 h5h4 c7d7 f8g7 e4h4 d6d5 d7d8 d5d4 h4h8',
  '1-0 e2e4 e7e5 d2d4 d7d5 b1c3 c8g4 d1g4 e5d4 c3d5 g8f6 f1b5 b8c6 g4e2 f6d7 g1f3 f8d6 e1g1 e8g8 c1f4 d6f4 b5c6 b7c6 d5f4 d8g5 f3g5 f8e8 a1d1 a8b8 d1d4 d7f6 c2c4 e8e5 g5f3 e5g5 f3g5 b8d8 d4d8 f6e8 d8e8',
  '0-1 d2d4 d7d5 e2e3 b8c6 g1e2 e7e5 d4e5 c6e5 b1c3 c8e6 c1d2 g8e7 e3e4 d5d4 g2g3 e5f3',
  '1-0 d2d4 d7d5 b1d2 g8f6 e2e3 e7e6 g1e2 b8d7 a2a4 f8d6 c2c3 e8g8 g2g3 a7a6 f1g2 a6a5 e1g1 e6e5 d4e5 d7e5 e3e4 d5e4 g2e4 c7c6 f1e1 c8h3 e2d4 f6e4 d2e4 d6e7 c1f4 e5c4 d1h5 d8d5 h5h3 c4b2 g3g4 b2d3 h3d3 a8e8 a1d1 c6c5 c3c4 c5d4 c4d5 e8c8 d3d4 f8d8 d1c1 c8c1 e1c1 d8e8 c1c7 b7b5 a4b5 e7f6 e4f6 g7f6 d4f6 e8e1 g1g2 e1g1 g2g1 h7h5 f6f7 g8h8 f7g7',
  '1-0 e2e4 e7e5 d2d4 f8b4 b1c3 b4c3 b2c3 e5d4 d1d4 g8f6 g1e2 e8g8 c1f4 f6g4 e1c1 b8c6 d4c5 d7d5 e4d5 c6e7 f4c7 d8d7 f2f4 f8e8 c7d6 e7f5 d1e1 f5d6 c3c4 e8e4 f4f5 d6f5 h2h4 f5h4 h1h4 e4c4 c5c4 g4e5 c4c5 b7b5 h4e4 c8b7 e4e5 b7c6 d5c6 d7c7 c5b5 c7d6 e5d5 a8d8 d5d6 d8d6 b5b8 d6d8 b8d8',
  '0-1 e2e4 d7d5 d2d4 d5e4 g1f3 e4f3 g2f3 c8f5 b1c3 b8d7 f1d3 e7e6 d3f5 e6f5 e1g1 g8e7 c1e3 a7a6 d4d5 b7b6 d5d6 c7d6 d1d5 e7d5 f1e1 d5e3 e1e3 f8e7 a1d1 e8g8 b2b4 f8e8 d1d6 e7d6 c3d5 e8e3 d5e3 d8g5 e3g4 f5g4 f3f4 g5f4 h2h3 f4h2 g1f1 g4h3 c2c3 h2g2 f1e1 a8d8 e1e2 g2e4 e2d1 e4d3 d1c1 d3c3 c1d1 c3d3 d1c1 d8c8 c1b2 d6e5',
  '1-0 d2d4 d7d5 e2e3 c8f5 b1d2 b8d7 f1d3 e7e6 g1f3 f8d6 e1g1 g8f6 b2b3 e8g8 c1b2 e6e5 d3f5 e5d4 e3d4 b7b5 f1e1 b5b4 c2c4 b4c3 b2c3 f8e8 a1c1 e8e1 d1e1 a8b8 e1e3 d7c5 d4c5 h7h5 c5d6 d8d6 e3a7 d6b6 a7a5 b8e8 a2a4 e8b8 c1e1 b6b3 d2b3 b8b3 a5a8 b3b8 a8b8 f6e8 b8e8',
  '1-0 d2d4 e7e6 e2e4 d7d5 b1c3 g8f6 f1b5 b8c6 c1g5 f6d7 g5d8 c6d8 e4d5 e6d5 d1e2 f8e7 c3d5 d8e6 e1c1 e7g5 f2f4 g5f4 d5f4 c7c6 f4e6 c6b5 e6c7 e8d8 c7a8 g7g5 e2b5 f7f6 b5a5 b7b6 a5a7 b6b5 a7a5 d8e7 d1e1 e7f7 a5b5 h8d8 g1e2 d8e8 a8b6 d7f8 b6c8 e8c8 b5b7 f8d7 b7d7 f7g6 d7c8 h7h5 e1f1 h5h4 c8g8 g6h5 g8f7 h5h6 f1f6',
  '0-1 b1c3 e7e5 e2e4 d7d6 d2d4 g8e7 d4e5 b8c6 e5d6 d8d6 f1c4 c8e6 c4d3 e8c8 g1f3 d8e8 a2a3 a7a5 e1g1 h7h5 c1e3 h5h4 a3a4 h4h3 c3b5 d6b4 b5a7 c6a7 e3a7 h3g2 g1g2 e6h3 g2g1 h3f1 d1f1 b4b2 f1h3 h8h3 f3d4 b2a1 d3f1 a1e1 f2f4 h3e3 a7c5 e3e4 c5e7 f8e7 d4f3 e7c5 g1g2 e1f2 g2h3 f2f3 h3h4 c5e7',
];

export const PAWN_GAMES: readonly string[] = [
  '0-1 e2e4 d7d6 f2f4 e7e5 f4e5 d6e5 a2a4 g7g5 b2b4 g5g4 c2c4 h7h5 g2g3 a7a6 c4c5 b7b6 c5c6 f7f6 d2d3 h5h4 a4a5 b6a5 b4b5 a6b5 d3d4 e5d4 g3h4 g4g3 h2g3 d4d3 g3g4 d3d2 h4h5 d2d1',
  '1-0 c2c3 g7g5 b2b3 e7e6 d2d4 d7d6 g2g4 c7c6 e2e4 f7f6 f2f3 a7a6 a2a3 f6f5 e4f5 e6f5 g4f5 a6a5 f5f6 h7h6 f6f7 g5g4 f7f8',
  '0-1 f2f4 d7d5 g2g4 b7b6 f4f5 a7a6 g4g5 h7h5 h2h4 c7c5 g5g6 f7g6 f5g6 a6a5 a2a4 c5c4 b2b3 c4b3 c2b3 d5d4 b3b4 a5b4 e2e3 d4d3 a4a5 b4b3 a5b6 b3b2 b6b7 b2b1',
  '1-0 f2f4 f7f5 g2g3 a7a6 h2h3 c7c5 d2d3 b7b5 c2c4 b5b4 e2e4 a6a5 e4f5 a5a4 a2a3 b4b3 g3g4 e7e6 f5e6 d7e6 g4g5 h7h6 g5g6 h6h5 h3h4 e6e5 f4e5',
  '0-1 g2g4 b7b6 b2b3 c7c6 f2f4 b6b5 a2a3 a7a5 c2c3 a5a4 b3a4 b5a4 f4f5 g7g5 f5g6 h7g6 g4g5 f7f6 g5f6 e7f6 h2h3 c6c5 d2d3 f6f5 e2e3 g6g5 c3c4 f5f4 e3f4 g5f4 d3d4 f4f3 d4d5 f3f2 h3h4 f2f1',
  '1-0 f2f3 f7f6 e2e4 e7e6 g2g3 h7h6 d2d4 g7g6 e4e5 f6e5 d4e5 d7d6 f3f4 d6d5 h2h3 b7b5 g3g4 b5b4 g4g5 h6h5 f4f5 b4b3 c2b3 c7c5 f5g6 a7a6 g6g7 d5d4 g7g8',
  '0-1 a2a4 c7c5 g2g3 e7e6 a4a5 f7f6 h2h3 e6e5 c2c4 f6f5 f2f4 e5f4 g3f4 g7g6 b2b3 d7d6 h3h4 b7b6 a5b6 a7b6 h4h5 g6h5 d2d4 h5h4 e2e4 h4h3 b3b4 h3h2 b4c5 h2h1',
  '1-0 c2c3 h7h5 b2b3 f7f6 f2f3 g7g5 g2g3 c7c6 h2h4 g5h4 g3h4 d7d6 d2d3 e7e6 e2e4 e6e5 a2a3 b7b6 d3d4 e5d4 c3d4 d6d5 e4e5 f6e5 d4e5 c6c5 e5e6 a7a5 e6e7 b6b5 e7e8',
  '0-1 f2f4 g7g6 e2e4 f7f5 e4f5 g6f5 b2b4 d7d6 b4b5 a7a5 b5a6 b7a6 c2c3 c7c5 a2a4 c5c4 a4a5 e7e5 f4e5 d6e5 g2g3 f5f4 g3f4 e5f4 h2h4 f4f3 d2d4 f3f2 d4d5 f2f1',
  '1-0 f2f4 a7a6 b2b3 b7b6 c2c3 h7h5 g2g3 e7e6 h2h3 f7f5 b3b4 d7d6 c3c4 h5h4 g3h4 c7c5 b4c5 b6c5 h4h5 a6a5 a2a4 g7g6 h5g6 e6e5 g6g7 e5e4 g7g8',
  '0-1 f2f4 b7b6 h2h3 f7f5 b2b3 d7d6 h3h4 e7e6 e2e4 f5e4 g2g4 c7c5 a2a3 g7g6 b3b4 c5c4 b4b5 c4c3 d2c3 e4e3 c3c4 e3e2 h4h5 e2e1',
  '1-0 f2f3 h7h6 b2b3 d7d6 b3b4 c7c6 c2c4 e7e6 h2h4 c6c5 b4c5 d6c5 h4h5 f7f6 g2g3 a7a6 d2d3 b7b6 e2e3 a6a5 a2a4 e6e5 e3e4 f6f5 e4f5 e5e4 f3e4 b6b5 a4b5 g7g6 b5b6 g6h5 b6b7 a5a4 b7b8',
];
