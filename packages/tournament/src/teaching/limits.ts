export const TEACHING_LIMITS = {
  lessons: 500,
  steps: 1000,
  /** Of a board's steps as JSON, so that they fit a socket's message and a row. */
  stepsLength: 300_000,
  noteLength: 2000,
  shapes: 64,
  homework: 200,
  tasks: 20,
  exercisesInTask: 20,
  solutionPlies: 15,
  /** In each list of one member's progress. */
  exercises: 5000,
  puzzleCounts: 200,
} as const;
