/** `group` is what a new club calls it. `strength` only weights the results, and is on Elo's scale. */
type SampleMember = { readonly name: string; readonly age: number; readonly group: string; readonly strength: number };

/** All of them are invented. */
export const SAMPLE_MEMBERS: readonly SampleMember[] = [
  { name: 'Amara Okoye', age: 11, group: 'Chess', strength: 1150 },
  { name: 'Bruno Teixeira', age: 10, group: 'Chess', strength: 800 },
  { name: 'Chloé Marchand', age: 10, group: 'Chess', strength: 950 },
  { name: 'Dev Malhotra', age: 9, group: 'Chess', strength: 700 },
  { name: 'Elif Karaca', age: 11, group: 'Chess', strength: 1050 },
  { name: 'Finn Brandt', age: 9, group: 'Chess', strength: 650 },
  { name: 'Hana Morita', age: 10, group: 'Chess', strength: 900 },
  { name: 'Idris Haddad', age: 11, group: 'Chess', strength: 1100 },
  { name: 'Lucía Ferrer', age: 9, group: 'Chess', strength: 850 },
  { name: 'Marek Zielak', age: 10, group: 'Chess', strength: 750 },
  { name: 'Nora Lindgren', age: 8, group: 'Chess', strength: 600 },
  { name: 'Oscar Whitlow', age: 11, group: 'Chess', strength: 900 },
  { name: 'Pia Rossetti', age: 7, group: 'Pawn Game', strength: 600 },
  { name: 'Rafi Mansour', age: 6, group: 'Pawn Game', strength: 450 },
  { name: 'Sade Bankole', age: 7, group: 'Pawn Game', strength: 700 },
  { name: 'Teo Navarro', age: 6, group: 'Pawn Game', strength: 400 },
  { name: 'Wen Liang', age: 7, group: 'Pawn Game', strength: 550 },
  { name: 'Zoe Kallis', age: 6, group: 'Pawn Game', strength: 500 },
];
