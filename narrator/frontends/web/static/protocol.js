/** The messages' shapes. docs/web.md describes them, and requests.py and replies.py define them. */

/**
 * @typedef {[number, number][]} Emphasis Where each emphasised run starts and ends, in code points.
 * @typedef {{ faces: number[], hits: boolean[], target: number | null }} DiceRoll
 *
 * @typedef {object} Line
 * @property {string} kind
 * @property {string} text
 * @property {string | null} [speaker]
 * @property {DiceRoll[]} [rolls]
 * @property {Emphasis} [emphasis]
 *
 * @typedef {object} Offered
 * @property {string} id
 * @property {string} label
 * @property {Emphasis} [emphasis]
 * @property {number | null} [odds]
 * @property {string} [how]
 * @property {string} [stakes]
 * @property {string} [wins] What a ploy gains.
 * @property {string} [detail] The end of the label, which matters less than its start.
 *
 * @typedef {{ id: string, label: string, person: string, asked: boolean }} Topic
 *
 * @typedef {object} Question
 * @property {"choice" | "dice" | "text"} kind
 * @property {string} text
 * @property {Emphasis} [emphasis]
 * @property {string} [brief] The text without its words for a keyboard.
 * @property {string} [aside]
 * @property {string} hint
 * @property {Offered[]} options
 * @property {Offered[]} [shortcuts] Each id is a line to say.
 * @property {string[] | null} [chosen] Where several options may be taken, those taken so far.
 * @property {string | null} hero
 * @property {number | null} dice
 * @property {string[]} nouns
 * @property {string[]} people
 * @property {Topic[]} topics
 * @property {Offered[]} ploys Each id is a line to say.
 *
 * @typedef {{ label: string, value: number, most: number, harm: boolean }} Meter
 * @typedef {{ name: string, out: boolean, sheet: string[], meters?: Meter[] }} Hero
 *
 * @typedef {object} NotebookEntry
 * @property {string} section
 * @property {string} name
 * @property {string} text
 * @property {number} filled
 * @property {number} size Of a clock, and 0 for anything else.
 * @property {boolean} folded
 *
 * @typedef {object} Situation
 * @property {NotebookEntry[]} [notebook]
 * @property {string} title
 * @property {number | null} round
 * @property {string[]} things
 * @property {{ text: string, source: string }[]} clues
 * @property {Hero[]} heroes
 * @property {{ label: string, value: string }[]} clocks
 * @property {string[]} status
 * @property {boolean} over
 *
 * @typedef {{ id: string, label: string, seats: string[] }} Ballot
 *
 * @typedef {object} Ruling
 * @property {string} hero
 * @property {string} how
 * @property {string} uses
 * @property {string} wins
 * @property {string} costs
 * @property {Offered[]} ways Other Actions or skills to argue for. Each id is a line to say.
 *
 * @typedef {object} Update
 * @property {Ruling | null} ruling
 * @property {string} stage
 * @property {Question | null} question
 * @property {Situation | null} situation
 * @property {Line[]} footnotes
 * @property {string[]} candidates
 * @property {string[]} completions
 * @property {boolean} [may_answer]
 * @property {string[]} [waiting_for]
 * @property {{ ballots: Ballot[], tied: boolean } | null} [vote]
 * @property {boolean} [paused]
 *
 * @typedef {{ name: string, host: boolean, present: boolean, heroes: string[] }} Seat
 * @typedef {{ name: string, about: string, seat: string | null }} Claimable
 * @typedef {{ link: string, watch: string, qr: string[] }} Invitation
 * @typedef {{ dice: "seeded" | "manual", teach: boolean | null, playstyle: string | null }} Settings
 *
 * @typedef {object} View
 * @property {"view"} type
 * @property {string | null} ack
 * @property {string | null} refusal
 * @property {string} turn
 * @property {boolean} reset
 * @property {Line[]} lines
 * @property {Update} update
 * @property {{ name: string, host: boolean, token: string, plays: string[] } | null} you
 * @property {Seat[]} seats
 * @property {Claimable[]} heroes
 * @property {boolean} can_make_hero
 * @property {string[]} downloads
 * @property {Invitation | null} invitation
 * @property {Settings | null} settings
 * @property {string | null} table
 * @property {{ id: string, title: string }[]} tables
 *
 * @typedef {{ type: "file", ack: string | null, name: string, media_type: string, text: string }} SavedFile
 * @typedef {{ type: "goodbye", reason: string }} Goodbye
 * @typedef {View | SavedFile | Goodbye} Reply
 */

/**
 * @typedef {{ type: "say", text: string }
 *   | { type: "pick", option: string }
 *   | { type: "throw", faces: number[] }
 *   | { type: "settle" }
 *   | { type: "leave" }} Answer
 *
 * @typedef {(Answer & { turn: string })
 *   | { type: "sit", name: string }
 *   | { type: "claim", hero: string, seat?: string }
 *   | { type: "release", hero: string }
 *   | { type: "make_hero" }
 *   | { type: "remove", seat?: string }
 *   | ({ type: "configure" } & Settings)
 *   | { type: "download", what: string }} Request
 */

export const MOST_CHARACTERS = 2000;
