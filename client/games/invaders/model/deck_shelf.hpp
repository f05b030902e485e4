#pragma once

// A profile's saved decks: a folder of ordinary deck lists.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/games/invaders/decks/deck_text.hpp"

namespace client {

inline constexpr std::size_t kMaxShelvedDecks = 200;  // that are listed; the newest

struct ShelvedDeck {
  invaders::NamedDeck deck;
  std::filesystem::path file;  // empty for one that comes with the game
  // Lines that could not be read with this card set, and so are not in `deck`.
  std::vector<invaders::DeckReading::Remark> mistakes;
  std::vector<invaders::DeckReading::Remark> skipped;
  bool is_as_saved = true;  // so that writing over it loses no comment or column of someone's own
  std::string plan;         // of one that comes with the game

  // The first reason why it cannot be played. `size` is the table's, if there is a table.
  std::optional<std::string> flaw(const invaders::CardSet& set, std::optional<int> size) const;
};

// Named after the file, unless it names itself.
base::Result<invaders::DeckReading> read_deck_file(const invaders::CardSet& set,
                                                   const std::filesystem::path& file);

// The saved decks, newest first, and then the standard decks and the examples.
std::vector<ShelvedDeck> list_decks(const std::filesystem::path& folder,
                                    const invaders::CardSet& set);

// A file that is not there yet, named after the deck.
std::filesystem::path new_deck_file(const std::filesystem::path& folder, std::string_view name);

}  // namespace client
