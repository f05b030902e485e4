#pragma once

#include "client/cli/commands.hpp"
#include "common/games/invaders/decks/deck_text.hpp"
#include "common/games/invaders/invaders.hpp"

namespace cli {

// On standard error.
void note_skipped(const invaders::DeckReading& read, const std::filesystem::path& file);

enum class Skipped : std::uint8_t { Note, NotedLater };
base::Result<invaders::NamedDeck> legal_deck_in(const invaders::CardSet& set,
                                                const std::filesystem::path& file,
                                                Skipped skipped = Skipped::Note);

base::Result<void> sim_invaders(const invaders::Invaders& game, const SimFlags& flags);
base::Result<void> list_cards(const invaders::Invaders& game, Format format);
base::Result<void> check_cards(const invaders::Invaders& game, Format format);
base::Result<void> show_deck(const invaders::Invaders& game, const DeckFlags& flags);
base::Result<void> check_deck_file(const invaders::Invaders& game, const DeckFlags& flags);

}  // namespace cli
