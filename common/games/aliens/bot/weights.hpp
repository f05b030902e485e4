#pragma once

// What things are worth to a bot, in characters lost.

namespace aliens::weights {

// Getting there.
inline constexpr float kStep = 0.15F;       // nearer to the objective
inline constexpr float kHaste = 0.13F;      // more for each, when every round left is needed
inline constexpr float kStray = 0.17F;      // for each step ahead of the squad
inline constexpr float kLeash = 3.0F;       // steps ahead that cost nothing
inline constexpr float kMarch = 1.4F;       // moves that a comrade is expected to make in a round
inline constexpr float kHuddle = 0.021F;    // for each step from those who have already moved
inline constexpr float kPost = 0.009F;      // for each step from the ground that is being held
inline constexpr float kWork = 2.5F;        // a job that the mission asks for
inline constexpr float kSealing = 0.19F;    // a barricade that it does not
inline constexpr float kEscaping = 0.1F;    // the last step, onto an exit
inline constexpr float kLastChance = 1.0F;  // more for each step out, in the last round

// Escorting.
inline constexpr float kHurry = 2.0F;       // her steps, against anyone else's
inline constexpr float kGuard = 0.1F;       // for each step that a guard is from her
inline constexpr float kGuardLeash = 4.0F;  // steps that cost nothing

// Fighting.
inline constexpr float kKill = 0.13F;        // besides the harm that the alien is about to do
inline constexpr float kCaution = 0.53F;     // of that harm, in choosing a square
inline constexpr float kFalling = 0.55F;     // being knocked down
inline constexpr float kCover = 1.4F;        // how well defensive fire stops an alien
inline constexpr float kCrowding = 0.14F;    // how far one alien thins the fire on the others
inline constexpr float kNextRound = 0.12F;   // of the harm from an alien that is two moves away
inline constexpr float kDial = 0.015F;       // one point, with aliens about to arrive
inline constexpr float kIntention = 0.78F;   // of what it means to do after a move
inline constexpr float kEscorted = 4.0F;     // the companion, if the mission fails without her
inline constexpr float kNeededLater = 3.0F;  // anyone, while a campaign has missions to come

// Cards.
inline constexpr float kCardPrice = 0.0063F;   // to exhaust one, from a full deck
inline constexpr float kScarcity = 3.4F;       // how fast that rises as the deck runs down
inline constexpr float kInHand = 0.018F;       // an event that is kept for later
inline constexpr float kWorthIssuing = 0.04F;  // the least, for gear to leave the deck at set-up
inline constexpr float kDraw = 1.0F;           // of what an unseen card is worth on average
inline constexpr float kHazard = 0.15F;        // drawing one
inline constexpr float kFullHand = 18.0F;      // cards, at which another is worth nothing
inline constexpr float kThinDeck = 11.0F;      // cards, below which it draws no more

}  // namespace aliens::weights
